// Shares the text of a [data-share] box: by the phone's share sheet, or else the clipboard.
// The text is also on the page, for when neither is allowed. Boxes may arrive by htmx.

const isHandheld = matchMedia("(pointer: coarse)");

async function share(box) {
  const text = box.dataset.share;
  try {
    if (navigator.share && isHandheld.matches) {
      await navigator.share({ text });
    } else {
      await navigator.clipboard.writeText(text);
      box.querySelector("[role=status]").textContent = box.dataset.copied;
    }
  } catch {
    const shown = box.querySelector(".share__text") ?? box.previousElementSibling;
    getSelection().selectAllChildren(shown);
  }
  box.scrollIntoView({ block: "nearest" });
}

document.addEventListener("click", (event) => {
  const box = event.target.closest("summary, button")?.closest("[data-share]");
  if (box && !box.open) share(box);
});
