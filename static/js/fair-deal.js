// Checks a deal in the browser, so that the answer does not rest on the site's own word.
// It reads the fields as matches/fair_deal.py does, and leaves bad ones for it to explain.
import { clearErrors } from "./field-errors.js";

const form = document.getElementById("deal-check");
const verdict = document.getElementById("deal-verdict");
// By the size of a pack, the cards that it lacks.
const LEFT_OUT = { 40: [], 39: ["2c"], 36: ["2o", "2c", "2e", "2b"] };

function read() {
  const text = (name) => form.elements[name].value.trim().toLowerCase();
  const codes = text("deck").match(/[^\s,"'[\]]+/g) ?? [];
  const isValid =
    /^[0-9a-f]{64}$/.test(text("fingerprint")) &&
    /^[0-9a-f]{1,128}$/.test(text("salt")) &&
    codes.every((code) => /^[a2-7jck][oceb]$/.test(code)) &&
    LEFT_OUT[codes.length]?.every((code) => !codes.includes(code)) &&
    new Set(codes).size === codes.length;
  if (!isValid) return null;
  const deck = codes.map(([rank, suit]) => rank.toUpperCase() + suit);
  return { fingerprint: text("fingerprint"), sealed: [text("salt"), ...deck].join(" ") };
}

async function sha256(text) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function check() {
  const deal = read();
  verdict.hidden = !deal;
  if (!deal) return;
  const found = await sha256(deal.sealed);
  const agrees = found === deal.fingerprint ? "yes" : "no";
  Object.assign(verdict.dataset, { agrees, checkedBy: "browser" });
  verdict.querySelector("code").textContent = found;
  for (const part of verdict.querySelectorAll("[data-if]")) {
    part.hidden = ![agrees, "browser"].includes(part.dataset.if);
  }
  const line = document.getElementById("shell-line");
  line.textContent = line.textContent.replace(/'.*'/, `'${deal.sealed}'`);
}

// Browsers offer SHA-256 only over HTTPS and on localhost. Elsewhere the site's answer stands,
// until a field is changed.
if (crypto.subtle) check();
form.addEventListener("input", ({ target: field }) => {
  clearErrors(field);
  if (field.name === "deck") document.getElementById("deal-deck")?.remove();
  if (crypto.subtle) check();
  else verdict.hidden = true;
});
