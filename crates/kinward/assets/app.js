// What JavaScript adds to the pages. A button that needs it is hidden until this browser is known to be able.

import { sendInPlace, sendOnce } from "./forms.js";
import { keepLive } from "./live.js";
import * as passkeys from "./passkeys.js";
import { canListen, listen } from "./speech.js";

const POLL_MS = 2000;

/** @type {Record<string, { able: (button: HTMLElement) => unknown, press: (button: HTMLElement) => unknown }>} */
const BUTTONS = {
  print: { able: () => true, press: () => print() },
  listen: { able: () => canListen, press: listen },
  share: { able: () => navigator.share, press: ({ dataset }) => navigator.share({ url: dataset.share }).catch(() => {}) },
  copy: { able: () => navigator.clipboard, press: copy },
  passkey: { able: ({ dataset }) => "PublicKeyCredential" in window && dataset.host === location.hostname, press: usePasskey },
};

/** @param {HTMLElement} button */
async function copy(button) {
  await navigator.clipboard.writeText(button.dataset.copy ?? "");
  button.textContent = button.dataset.copied ?? "";
}

/** @param {HTMLElement} button */
async function usePasskey({ dataset }) {
  try {
    await (dataset.passkey === "add" ? passkeys.add(dataset.token ?? "") : passkeys.signIn());
    location.assign(location.href);
  } catch {
    document.querySelector("[data-passkey-failed]")?.removeAttribute("hidden");
  }
}

function showButtons() {
  for (const [name, { able }] of Object.entries(BUTTONS)) {
    for (const button of document.querySelectorAll(`button[data-${name}]`)) {
      if (button instanceof HTMLElement) button.hidden = !able(button);
    }
  }
}

/** @param {HTMLSelectElement} zones */
function chooseOwnZone(zones) {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  if (![...zones.options].some((option) => option.value === timeZone)) zones.add(new Option(timeZone));
  zones.value = timeZone;
}

/** Offers this device's time zone, if its clock differs from the one that the member is down for. */
function offerOwnZone() {
  const offer = document.querySelector("[data-own-zone]");
  const box = offer?.querySelector("input[name=timezone]");
  if (!(offer instanceof HTMLElement && box instanceof HTMLInputElement)) return;
  const now = new Date();
  offer.hidden = now.toLocaleString("en") === now.toLocaleString("en", { timeZone: offer.dataset.ownZone });
  box.value ||= Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** Goes in as soon as the code has been typed elsewhere. It stops once the page has no code, or another. */
async function waitForPairing() {
  const code = document.querySelector(".code")?.textContent ?? "";
  const page = await fetch(location.href, { headers: { accept: "text/html" } }).then((reply) => reply.text(), () => null);
  if (page?.includes("data-paired")) document.querySelector("form")?.requestSubmit();
  else if (page === null || page.includes(code)) setTimeout(waitForPairing, POLL_MS);
  else location.reload();
}

showButtons();
document.addEventListener("drawn", showButtons);
document.addEventListener("drawn", offerOwnZone);
document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  for (const [name, { press }] of Object.entries(BUTTONS)) if (button?.hasAttribute(`data-${name}`)) press(button);
});
document.querySelectorAll("select[data-zone]").forEach((zones) => chooseOwnZone(/** @type {HTMLSelectElement} */ (zones)));
if (document.querySelector("[data-poll]")) waitForPairing();
if (document.body.hasAttribute("data-live")) {
  sendInPlace();
  keepLive();
  navigator.serviceWorker?.register("/worker.js").catch(() => {});
} else {
  sendOnce();
}
