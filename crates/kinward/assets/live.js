// Keeps the page up to date, and says so plainly when it cannot.

import { morph } from "./morph.js";

const RETRY_MS = 3000;
/** The server speaks at least every 15 seconds. */
const SILENCE_MS = 40000;

/** Counts drawings, so that a slow fetch never replaces a newer page. */
export let drawn = 0;

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Draws a response from the server, or follows it to another page.
 * @param {Response} response
 * @param {() => boolean} isWanted
 * @returns {Promise<Document | undefined>}
 */
export async function draw(response, isWanted = () => true) {
  if (response.redirected) return void location.assign(response.url);
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!fresh.body.hasAttribute("data-live")) throw new Error("not a page of the app");
  if (!isWanted()) return undefined;
  const waiting = new Set(document.querySelectorAll("[data-attend]"));
  drawn += 1;
  document.documentElement.lang = fresh.documentElement.lang;
  morph(part("page"), /** @type {Element} */ (fresh.getElementById("page")));
  document.dispatchEvent(new Event("drawn"));
  const arrived = [...document.querySelectorAll("[data-attend]")].find((element) => !waiting.has(element));
  const isUrgent = arrived?.matches(".takeover");
  if (isUrgent) part("answer").replaceChildren();
  if (arrived instanceof HTMLElement && (isUrgent || !document.activeElement?.matches("input, textarea"))) arrived.focus();
  return fresh;
}

export async function refresh() {
  const before = drawn;
  const fresh = await draw(await fetch(location.href), () => drawn === before);
  // Another drawing came in between, and either may be the older.
  if (!fresh && drawn !== before) await refresh();
}

export function keepLive() {
  const query = new URLSearchParams(location.search);
  query.set("at", location.pathname);
  /** @type {EventSource | undefined} */
  let stream;
  let timer = 0;

  /** @param {() => void} next @param {number} ms */
  const later = (next, ms) => {
    clearTimeout(timer);
    timer = setTimeout(next, ms);
  };
  const lost = () => {
    stream?.close();
    part("stale").hidden = false;
    // If they have been signed out, this takes them to the sign-in page.
    later(() => refresh().then(connect, lost), RETRY_MS);
  };
  // A browser allows few connections to one server, so a page that is out of sight gives its own up.
  const connect = () => {
    stream?.close();
    clearTimeout(timer);
    if (document.hidden) return;
    stream = new EventSource(`/live?${query}`);
    stream.onerror = () => later(lost, RETRY_MS / 3);
    stream.onmessage = ({ data }) => {
      later(lost, SILENCE_MS);
      if (data === "changed") refresh().then(() => (part("stale").hidden = true), lost);
    };
    later(lost, SILENCE_MS);
  };
  document.addEventListener("visibilitychange", connect);
  connect();
}
