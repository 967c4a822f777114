/**
 * Only a tap or key on a position that the player has seen is a move. From a move until the next
 * position has been on show for a moment the table `is-busy`, and a press only skips the acting.
 */
import { DOUBLE_TAP_MS, LOOK_MS, lookAfter } from "../look.js";
import { hurry } from "./pace.js";
import { find, table } from "./room.js";

const LONG_LOOK_MS = 1000; // For a result, and for a finger that has not stopped tapping.
const BOUNCE_MS = 350;
const SAME_SPOT_PX = 24;

let look; // Under way at a position that is not yet seen.
let isHeld = false;
let shownAt = 0;
let movedAt = 0; // The tap that opened this page may have a second half too.
let last = { at: -Infinity };

export const isSeen = () => !isHeld && !look;

/** What is on the screen is about to be out of date. */
export function holdTaps() {
  [isHeld, look] = [true, undefined];
  markTable();
}

export function noteMove() {
  movedAt = performance.now();
  last.hasMoved = true;
}

/** The table has come to rest. If taps were held, they count again once it has been looked at. */
export async function releaseTaps() {
  if (!isHeld) return;
  shownAt = performance.now();
  const thisLook = lookAfter(movedAt, find(".result") ? LONG_LOOK_MS : LOOK_MS);
  [isHeld, look] = [false, thisLook];
  await thisLook;
  if (look === thisLook) look = undefined;
  markTable();
}

export function markTable() {
  table().classList.toggle("is-busy", !isSeen());
  for (const button of table().querySelectorAll('#moves :is([name="move"], [name="hint"])')) {
    if (isSeen()) button.removeAttribute("aria-disabled");
    else button.setAttribute("aria-disabled", "true");
  }
}

/**
 * Whether the player means this press. `spot` is a point or a key, `aim` names what it is on, if
 * anything, and `wasSeen` says whether that had been seen when the press began.
 */
export function isMeant(spot, aim, wasSeen) {
  const at = performance.now();
  const isAgain = at - last.at < DOUBLE_TAP_MS && isSameSpot(spot, last.spot);
  const hasSlipped = at - last.at < DOUBLE_TAP_MS && last.hasMoved;
  // Whoever was too early for a card, and taps that card again, has not lost track.
  const isRetry = !last.counts && !last.isEcho && last.aim === aim;
  const isEcho = hasSlipped || (isAgain && !isRetry);
  const since = isEcho ? last.since : at;
  const counts = wasSeen && (!isEcho || at - Math.max(shownAt, since) >= LONG_LOOK_MS);
  const isBounce = isAgain && last.counts && spot.x !== undefined && at - last.at < BOUNCE_MS;
  if (!isBounce) hurry(); // A double click must not sweep its own trick away.
  if (aim || !counts) last = { at, spot, aim, isEcho, counts, since: counts ? at : since };
  return counts;
}

const isSameSpot = (a, b) => a === b || Math.hypot(a.x - b.x, a.y - b.y) < SAME_SPOT_PX;
