/** The switch for this device, and the browser's time zone for a player who has chosen none. */
import { mend, obstacle, ownZone, turnOn } from "./subscription.js";

const SETTLING_MS = 600;
const form = document.getElementById("this-device");
let isBusy = false;

function show(state) {
  for (const part of form.querySelectorAll("[data-state]")) {
    part.hidden = !part.dataset.state.split(" ").includes(state);
  }
}

form.elements.on.addEventListener("click", async () => {
  if (isBusy) return;
  isBusy = true;
  show((await turnOn(form)) ? "on" : (obstacle() ?? "failed"));
  form.querySelector("[role=status]").focus();
  setTimeout(() => (isBusy = false), SETTLING_MS);
});

// A second tap must not land on the button that has just taken the place of the first.
form.addEventListener("submit", (event) => isBusy && event.preventDefault());

const zones = document.querySelector("[data-zone-unknown] select");
const zone = ownZone();
if (zones && zone && zone !== "Etc/Unknown") {
  if (![...zones.options].some((option) => option.value === zone)) zones.add(new Option(zone, zone));
  zones.value = zone;
}

if (!form.dataset.endpoint) show(obstacle() ?? "off");
else mend(form).then((isOn) => isOn || show(obstacle() ?? "off"));
