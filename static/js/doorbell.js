/** Calls back a player who went to another tab while waiting for a match. It rings even with the table's sounds off. */
import { SOUNDS } from "./synth.js";

const RING_MS = 900;
let audio;

// Some browsers allow sound only on a page that has been touched, so the waiting page rings, not the table.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => (audio ??= new AudioContext()).resume(), { capture: true });
}

/** `page` is the document that the tab is about to show. */
export async function ringIfBegun(page) {
  if (page?.getElementById("table")) await ringIfHidden();
}

/** Ends when it has been heard. */
export async function ringIfHidden() {
  if (!document.hidden) return;
  audio ??= new AudioContext();
  SOUNDS.begin(audio, audio.currentTime);
  await new Promise((resolve) => setTimeout(resolve, RING_MS));
}
