// Asks for each format's rounds and time again as the form changes. Until the organiser chooses a
// format, the choice follows the suggestion.

const PAUSE_MS = 250;
const form = document.querySelector("[data-estimate]")?.closest("form");
let timer, request;

async function refresh() {
  request?.abort();
  request = new AbortController();
  const body = new URLSearchParams([...new FormData(form), ["estimate", ""]]);
  const response = await fetch(form.action, { method: "POST", body, signal: request.signal });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const fresh of page.querySelectorAll("[data-estimate]")) {
    document.getElementById(fresh.id).replaceChildren(...fresh.childNodes);
  }
  const suggested = form.querySelector("[data-suggested]")?.closest("label").control;
  if (suggested && form.dataset.followsSuggestion === "yes") suggested.checked = true;
}

form?.addEventListener("click", ({ target }) => {
  if (target.closest(".setup__formats label, [data-formats]")) form.dataset.followsSuggestion = "no";
});

form?.addEventListener("input", ({ target }) => {
  if (target.name === "name" || target.name === "format") return;
  clearTimeout(timer);
  timer = setTimeout(() => refresh().catch(() => {}), PAUSE_MS); // The next change asks again.
});
