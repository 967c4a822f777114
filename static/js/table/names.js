import { table } from "./room.js";

const literal = (text) => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");

function asName(text) {
  const name = Object.assign(document.createElement("bdi"), { textContent: text });
  name.setAttribute("translate", "no");
  return name;
}

/** A sentence as nodes, with the players' names marked so that a translator leaves them alone. */
export function markNames(sentence) {
  const plates = table().querySelectorAll(".seat:not(.seat--south) .seat__name");
  const names = [...plates].map((plate) => plate.textContent).sort((a, b) => b.length - a.length);
  const pieces = sentence.split(new RegExp(`(${names.map(literal).join("|")})`));
  return pieces.map((piece, number) => (number % 2 ? asName(piece) : piece));
}
