/** A yes turns push on in place. If that fails the form goes on, to a page that says what can work. */
import { mend, turnOn } from "./subscription.js";

const form = document.getElementById("turn-offer");
let isAsking = false;

if (form.dataset.endpoint) mend(form);

form.querySelector(".turn-offer__yes").addEventListener("click", async (event) => {
  event.preventDefault();
  if (isAsking) return;
  isAsking = true;
  if (await turnOn(form)) {
    const status = form.querySelector("[data-done]");
    for (const button of form.querySelectorAll("button")) button.hidden = true;
    status.textContent = status.dataset.done;
    status.focus();
  } else form.submit();
  isAsking = false;
});
