import { report } from "../report.js";
import { room } from "./room.js";

let audio;
let synth; // Fetched only for those who will hear it.

// Browsers allow sound only after a gesture.
if (room.dataset.sounds === "on") {
  import("../synth.js").then((module) => (synth = module), report);
  for (const gesture of ["click", "keydown"]) {
    addEventListener(gesture, () => (audio ??= new AudioContext()).resume(), { capture: true });
  }
}

export function sound(name) {
  if (audio) synth?.SOUNDS[name](audio, audio.currentTime);
}
