/** How long a player takes to see what has appeared. A tap that comes sooner was meant for something else. */
export const LOOK_MS = 300;
export const DOUBLE_TAP_MS = 850;

const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => resolve(performance.now())));

/**
 * Ends when the page has been in view for `ms`, and the tap that led to it can have no second half.
 * It goes by frames, so a hidden or stalled tab is not taken for seen.
 */
export async function lookAfter(tappedAt, ms = LOOK_MS) {
  const end = Math.max((await nextFrame()) + ms, tappedAt + DOUBLE_TAP_MS);
  while ((await nextFrame()) < end);
}
