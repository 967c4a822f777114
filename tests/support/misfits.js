() => {
  document.getAnimations().forEach((animation) => animation.finish());
  const faults = new Set();
  const page = document.documentElement;
  const name = (element) => `<${element.localName} class="${element.getAttribute("class") ?? ""}">`;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest(".visually-hidden, .skip-link, textarea, svg *");
  const spills = (inner, outer) => inner.left < outer.left - 1 || inner.right > outer.right + 1;
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 4;
  const boxOf = (element) => element.getBoundingClientRect();
  const blockOf = (element) =>
    ["inline", "contents"].includes(getComputedStyle(element).display)
      ? blockOf(element.parentElement)
      : element;

  if (page.scrollWidth > page.clientWidth) faults.add("the page scrolls sideways");

  for (const part of [...document.querySelectorAll(".card, .button, input, img, table")].filter(isShown)) {
    const frame = part.parentElement.closest(".panel, .baize, .result, html");
    if (spills(boxOf(part), boxOf(frame))) faults.add(`${name(part)} leaves ${name(frame)}`);
    if (part.matches(".card") && boxOf(part).width < 15) faults.add(`${name(part.parentElement)} has no card`);
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const parent = text.parentElement;
    if (!isShown(parent)) continue;
    const block = blockOf(parent);
    const style = getComputedStyle(block);
    const frame = block.closest(".panel, .baize, .result, html");
    for (const { 0: word, index } of text.data.matchAll(/\S+/g)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = [...range.getClientRects()];
      const isFigure = /^[+−(]?[\d.,]+%?\)?$/.test(word) && !parent.closest("code");
      const fault = (what) => faults.add(`“${word}” in ${name(block)} ${what}`);
      if (style.textOverflow === "ellipsis" && !isFigure) {
        // A long name may be cut short, but not to nothing.
        const isCut = block.scrollWidth > block.clientWidth;
        if (isCut && block.clientWidth < 2 * parseFloat(style.fontSize)) fault("is lost");
        if (spills(boxOf(block), boxOf(frame))) fault(`leaves ${name(frame)}`);
        continue;
      }
      // A word may break only where it has most of the screen's width, and still does not fit.
      const isCramped = /^\p{L}\p{Ll}+$/u.test(word) && block.clientWidth < 0.6 * page.clientWidth;
      if ((isFigure || isCramped) && lines.length > 1) fault("is broken");
      if (lines.some((line) => spills(line, boxOf(block)))) fault("spills");
      if (lines.some((line) => spills(line, boxOf(frame)))) fault(`leaves ${name(frame)}`);
    }
  }

  // Where a row's cells lie one under another, only their look tells where the first ends.
  for (const cell of [...document.querySelectorAll("tbody tr > * + *")].filter(isShown)) {
    const pair = [cell.previousElementSibling, cell];
    const [above, below] = pair.map(boxOf);
    const isStacked = below.top >= above.bottom - 1 && Math.abs(below.left - above.left) < 2;
    const looks = pair.map((each) => getComputedStyle(each)).map((s) => s.fontWeight + s.color);
    if (isStacked && looks[0] === looks[1] && pair.every((each) => /\p{L}{3}/u.test(each.innerText))) {
      faults.add(`the cells of ${name(cell.closest("table"))} run together`);
    }
  }

  const covers = ".seat__phrase, .phrases__list, .note, .result, .stand-in, .spot .card";
  const covered = ".card, .seat__name, .seat__labels, .watching, .caption, .scores, .status__turn";
  for (const cover of [...document.querySelectorAll(covers)].filter(isShown)) {
    for (const part of [...document.querySelectorAll(covered)].filter(isShown)) {
      const isItsOwn = (cover.closest(".trick") ?? cover).contains(part);
      if (!isItsOwn && meet(boxOf(cover), boxOf(part))) {
        faults.add(`${name(cover)} covers ${name(part)} of ${name(part.parentElement)}`);
      }
    }
  }
  return [...faults];
}
