// A table that is opened at the foot of the screen brings its scores into view.

addEventListener("toggle", ({ target }) => {
  if (target.matches(".scores-fold[open]")) target.scrollIntoView({ block: "nearest" });
}, { capture: true });
