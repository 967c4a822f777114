import { SOUNDS } from "../synth.js";
import { room } from "./room.js";

let audio;

// Browsers allow sound only after a gesture.
if (room.dataset.sounds === "on") {
  for (const gesture of ["click", "keydown"]) {
    addEventListener(gesture, () => (audio ??= new AudioContext()).resume(), { capture: true });
  }
}

export function sound(name) {
  if (audio) SOUNDS[name](audio, audio.currentTime);
}
