/** Replaces a page's [data-fresh] elements with a newer page's, but never under somebody's fingers. */
const RETRY_MS = 400;
const STILL_MS = 700; // Since the last touch, before anything moves.
const DEAF_MS = 400; // A tap that soon was meant for what was there before.
const TOKENS = /<input type="hidden" name="(csrfmiddlewaretoken|page_id)"[^>]*>/g;
const FOCUSABLE = "a[href], button, summary, input, select, textarea";
const TYPED_IN = "textarea, select, input:not([type=radio], [type=checkbox], [type=submit])";

const parts = () => [...document.querySelectorAll("[data-fresh]")];
const sourceOf = (part) => part.outerHTML.replace(TOKENS, "");
const sources = new Map(parts().map((part) => [part.id, sourceOf(part)])); // Scripts alter the parts.
const unfolded = new WeakSet();
let touchedAt = -Infinity;
let retry;

for (const gesture of ["pointerdown", "pointerup", "touchmove"]) {
  addEventListener(gesture, () => (touchedAt = performance.now()), { capture: true, passive: true });
}

addEventListener("click", ({ target }) => {
  const fold = target.closest("summary")?.parentElement;
  if (fold) unfolded.add(fold);
}, { capture: true });

function isEdited(field) {
  if (field.matches("select")) {
    return field.selectedIndex !== Math.max([...field.options].findIndex((each) => each.defaultSelected), 0);
  }
  return field.matches(TYPED_IN) ? field.value !== field.defaultValue : field.checked !== field.defaultChecked;
}

function isInUse(part) {
  const focused = document.activeElement;
  return (
    (part.contains(focused) && focused.matches(TYPED_IN)) ||
    [...part.querySelectorAll("input, textarea, select")].some(isEdited) ||
    [part, ...part.querySelectorAll("details")].some((fold) => fold.open && unfolded.has(fold))
  );
}

function replace(part, fresh) {
  const focused = part.contains(document.activeElement) && document.activeElement;
  for (const each of [fresh, ...fresh.querySelectorAll("[data-fresh]")]) sources.set(each.id, sourceOf(each));
  const copy = document.importNode(fresh, true);
  part.replaceWith(copy);
  if (focused) twinOf(focused, copy)?.focus({ preventScroll: true });
  for (const button of copy.querySelectorAll("button")) button.animate({ pointerEvents: ["none", "none"] }, DEAF_MS);
}

/** The same control, and never another that has taken its place. */
function twinOf(control, part) {
  const identity = (each) => [each.localName, each.id, each.href, each.form?.getAttribute("action"), each.name, each.value, each.textContent].join();
  return [...part.querySelectorAll(FOCUSABLE)].find((each) => identity(each) === identity(control));
}

/** It keeps its place, in case it comes back. */
function emptied(part) {
  return Object.assign(part.cloneNode(), { hidden: true });
}

/** Whatever is in use is replaced as soon as it is let go. */
export function replaceFreshParts(page) {
  clearTimeout(retry);
  const isTouched = performance.now() - touchedAt < STILL_MS || document.querySelector("a:active, button:active");
  let hasReplaced = false;
  let isWaiting = false;
  for (const part of parts()) {
    const fresh = page.getElementById(part.id) ?? emptied(part);
    if (!part.isConnected || sources.get(part.id) === sourceOf(fresh)) continue;
    if (isTouched || isInUse(part)) {
      isWaiting = true;
    } else {
      replace(part, fresh);
      hasReplaced = true;
    }
  }
  if (hasReplaced) document.dispatchEvent(new Event("tournament:replaced"));
  if (isWaiting) retry = setTimeout(replaceFreshParts, RETRY_MS, page);
}
