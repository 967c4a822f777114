// A download leaves the page as it was, with the error of the try before.
import { clearErrors } from "./field-errors.js";

document.addEventListener("submit", ({ target: form }) => {
  form.querySelectorAll("[aria-invalid]").forEach(clearErrors);
  form.querySelector(".errorlist.nonfield")?.remove();
});
