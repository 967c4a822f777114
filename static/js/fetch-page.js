const DEADLINE_MS = 8000;

/** The document at `url`. It fails rather than hangs, so that whatever waits its turn gets it. */
export async function fetchPage(url) {
  const request = new AbortController();
  setTimeout(() => request.abort(), DEADLINE_MS);
  const response = await fetch(url, { signal: request.signal });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}
