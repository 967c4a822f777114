/**
 * Acts out the server's events on the table that is showing, which the server's new table then
 * replaces. It knows no rules: each event says who did what, with which cards.
 */
import { markNames } from "./names.js";
import { flyAway, flyFrom, hurry, isHurried, wait } from "./pace.js";
import { find, table } from "./room.js";
import { sound } from "./sounds.js";

const boxOf = (element) => element.getBoundingClientRect();
const cardsOf = (place) => find(place === "south" ? ".hand" : `.seat--${place} .seat__cards`);
const seats = () => [...table().querySelectorAll(".seat")]; // In the order of play.
const newBack = () => document.getElementById("card-back").content.firstChild.cloneNode(true);
const stockBox = () => boxOf(find(".stock__backs") ?? find(".stock__pile, .contract .card"));
const freeSlot = () => [...cardsOf("south").children].find((slot) => !slot.firstElementChild);
/** The card itself if it is on show there, else any card lying face down. */
const heldAs = (place, face) =>
  cardsOf(place).querySelector(`[data-card="${face.dataset.card}"]`) ??
  cardsOf(place).querySelector(".card--back:last-child");

export function eventsOf(incoming, list = "#events") {
  return [...(incoming.querySelector(list)?.content.children ?? [])].map((event) => ({
    ...event.dataset,
    faces: [...event.children].map((face) => document.importNode(face, true)),
  }));
}

export async function perform(events, incoming) {
  for (const event of events) {
    if (isHurried()) return;
    await ACTS[event.kind](event, incoming);
  }
  if (events.at(-1).kind === "draw") await wait(150); // It is still in the air.
}

/** While cards are moving it is nobody's turn, and the last position's notes are stale. */
export function clearWords() {
  find(".status__turn")?.replaceChildren();
  find(".notes")?.replaceChildren();
  giveTurn();
  find(".is-hinted")?.classList.remove("is-hinted");
}

function giveTurn(place) {
  for (const seat of seats()) seat.classList.toggle("has-turn", seat.dataset.place === place);
}

export function layCard(place, face) {
  const held = heldAs(place, face);
  held?.closest(".slot")?.querySelector(".slot__trump")?.remove();
  const from = boxOf(held ?? cardsOf(place));
  (held?.closest("button") ?? held)?.remove();
  find(`.spot--${place}`).replaceChildren(face);
  flyFrom(face, from);
  sound("play");
}

function tell(caption) {
  const note = Object.assign(document.createElement("p"), { className: "note" });
  note.append(...markNames(caption));
  find(".notes").replaceChildren(note);
}

function receive(place, card, from) {
  const gap = place === "south" ? freeSlot() : cardsOf(place);
  gap.append(card);
  flyFrom(card, from);
  sound("draw");
}

async function deal({ place, faces: [turned] }) {
  const places = seats().map((seat) => seat.dataset.place);
  const first = places.indexOf(place);
  for (const spot of table().querySelectorAll(".spot")) spot.replaceChildren();
  for (const later of table().querySelectorAll(".stock__face-up, .auction dd")) later.replaceChildren();
  const rounds = [...cardsOf("south").children].map((_, round) => round);
  for (const other of places.slice(1)) cardsOf(other).replaceChildren(...rounds.map(newBack));
  const cards = rounds.flatMap((round) =>
    places.map((_, step) => cardsOf(places[(first + step) % places.length]).children[round]),
  );
  for (const card of cards) card.classList.add("is-undealt");
  for (const card of cards) {
    card.classList.remove("is-undealt");
    flyFrom(card, stockBox());
    if (!isHurried()) sound("draw");
    await wait(600 / cards.length);
  }
  if (!turned) return;
  find(".stock__face-up").append(turned);
  flyFrom(turned, stockBox());
  await wait(300);
}

async function play({ place, faces: [face] }) {
  // The player's own card set off when they tapped it, unless another tab played first.
  const laid = find(`.spot--${place} .card`);
  if (laid) return laid.dataset.card === face.dataset.card ? wait(200) : hurry();
  giveTurn(place);
  await wait(40);
  layCard(place, face);
  await wait(260);
}

function update(part, incoming) {
  find(part)?.replaceWith(incoming.querySelector(part).cloneNode(true));
}

async function gather({ place, caption, pile }, incoming) {
  for (const seat of seats()) update(`#face-${seat.dataset.place}`, incoming);
  giveTurn(place);
  const winner = find(`.spot--${place}`);
  winner.classList.add("is-winner");
  tell(caption);
  await wait(700);
  winner.classList.remove("is-winner");
  for (const card of table().querySelectorAll(".spot .card")) flyAway(card, boxOf(find(`#won-${pile}`)));
  sound("gather");
  await wait(280);
  for (const spot of table().querySelectorAll(".spot")) spot.replaceChildren();
  for (const part of ["#last-trick", `#points-${pile}`, `#won-${pile}`]) update(part, incoming);
}

async function draw({ place, faces: [face] }) {
  receive(place, face ?? newBack(), stockBox());
  const left = --find("#stock-size").textContent;
  if (left === 1) find(".stock__backs").remove();
  await wait(110);
}

async function take({ place }) {
  const face = find(".stock__face-up .card");
  receive(place, face, boxOf(face));
  find("#stock-size").textContent = 0;
  await wait(place === "south" ? 200 : 600);
  if (place !== "south") face.replaceWith(newBack());
}

async function swap({ place, caption, faces: [gave, took] }) {
  const held = heldAs(place, gave);
  const faceUp = find(".stock__face-up .card");
  const [hand, stock] = [boxOf(held), boxOf(faceUp)];
  held.replaceWith(took);
  faceUp.replaceWith(gave);
  flyFrom(took, stock);
  flyFrom(gave, hand);
  sound("play");
  tell(caption);
  await wait(place === "south" ? 400 : 1500);
  if (place !== "south") took.replaceWith(newBack());
}

async function say({ place, caption }) {
  const seat = find(`.seat--${place}`);
  seat.querySelector(".seat__phrase")?.remove();
  seat.append(Object.assign(document.createElement("p"), { className: "seat__phrase", textContent: caption }));
  await wait(place === "south" ? 200 : 1200);
}

async function bid({ place, caption }) {
  giveTurn(place);
  await wait(place === "south" ? 0 : 300);
  find(".auction .is-highest")?.classList.remove("is-highest");
  find(`#bids-${place}`)?.append(Object.assign(document.createElement("span"), { textContent: caption }));
  await wait(300);
}

async function call({ place, caption }, incoming) {
  giveTurn(place);
  update(".trumps", incoming);
  tell(caption);
  await wait(place === "south" ? 600 : 1600);
  find(".auction")?.remove();
}

async function unmask({ place, caption }, incoming) {
  find(`.seat--${place}`).classList.add("is-unmasked");
  update("#contract", incoming);
  tell(caption);
  await wait(1600);
}

const ACTS = { deal, play, gather, draw, take, swap, say, bid, call, unmask };
