/** A private table's notes. What is typed waits, through every redrawing, for the player's card. */
import { find, table } from "./room.js";

const notepad = document.getElementById("notepad");
const field = document.getElementById("note");
const DRAFT = `note ${table().dataset.address}`;
let sent; // The ply and the text that last went with a card.

function show(isOpen) {
  notepad.classList.toggle("is-open", isOpen);
  if (location.hash) location.replace("#table");
}

function open(opener) {
  show(true);
  // Whoever came to read gets no keyboard over the notes.
  const writes = field && opener.id === "notepad-opener" && !opener.querySelector("b");
  (writes ? field : notepad).focus({ preventScroll: true });
}

function close() {
  show(false);
  table().focus({ preventScroll: true });
}

function keepDraft() {
  find("#notepad-opener")?.classList.toggle("has-draft", field.value.trim() !== "");
  try {
    if (field.value) sessionStorage[DRAFT] = JSON.stringify({ draft: field.value, sent });
    else sessionStorage.removeItem(DRAFT);
  } catch {} // Storage is off, so only a reload loses it.
}

function restoreDraft() {
  try {
    const kept = JSON.parse(sessionStorage[DRAFT]);
    [field.value, sent] = [kept.draft, kept.sent];
  } catch {} // There is none.
}

/** The field is emptied only once the server shows the note, so a refused card loses nothing. */
function dropWhatWasSent() {
  const hasCome = sent?.ply === find("#fresh-notes").dataset.sent && !find(".note--refusal");
  if (hasCome && field.value.startsWith(sent.text)) field.value = field.value.slice(sent.text.length);
  if (hasCome || find(".note--refusal")) sent = undefined;
  field.parentElement.hidden = find(".result--match") !== null && !field.value;
  keepDraft();
}

function followTable() {
  const fresh = find("#fresh-notes").content;
  const listed = document.getElementById("notes-listed");
  if (!listed.contains(document.activeElement)) listed.replaceChildren(fresh.cloneNode(true));
  if (field) dropWhatWasSent();
}

// These keys and taps are not for the table, whose listeners are further out.
notepad.addEventListener("keydown", (press) => {
  press.stopPropagation();
  const isDone = press.key === "Escape" || (press.key === "Enter" && press.target === field);
  if (!isDone || press.isComposing) return;
  press.preventDefault();
  close();
});
notepad.addEventListener("click", (tap) => {
  tap.stopPropagation();
  const link = tap.target.closest("a");
  const isEcho = tap.detail > 1; // Of the tap that opened it.
  if (link?.hash === "#table" || (link && isEcho)) tap.preventDefault();
  if (link?.hash === "#table" && !isEcho) close();
});
table().addEventListener("click", (tap) => {
  const opener = tap.target.closest('[href$="#notepad"]');
  if (!opener) return show(false);
  tap.preventDefault();
  tap.stopPropagation();
  open(opener);
});
new MutationObserver(followTable).observe(table(), { childList: true });

if (field) {
  field.addEventListener("input", keepDraft);
  table().addEventListener("formdata", ({ formData }) => {
    if (!find(".slot button")) return;
    sent = { ply: formData.get("ply"), text: field.value };
    keepDraft();
  });
  restoreDraft();
  dropWhatWasSent();
}
