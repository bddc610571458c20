// Sends the app's forms without leaving the page. Without this, they are ordinary forms.

import { draw, drawn, part, refresh } from "./live.js";

const PATIENCE_MS = 15000;

/** For the pages before sign-in, where a second press would spend a link and lose the cookie that the first was given. */
export function sendOnce() {
  document.addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (form.hasAttribute("aria-busy")) return event.preventDefault();
    form.setAttribute("aria-busy", "true");
    setTimeout(() => form.removeAttribute("aria-busy"), PATIENCE_MS);
  });
}

export function sendInPlace() {
  document.addEventListener("submit", (event) => {
    event.preventDefault();
    send(/** @type {HTMLFormElement} */ (event.target), event.submitter);
  });
  part("answer").addEventListener("click", (event) => {
    if (!(event.target instanceof Element && event.target.matches("[data-close]"))) return;
    event.preventDefault();
    close();
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && part("answer").hasChildNodes() && close());
}

/** Where the focus goes back to when the answer is closed. @type {HTMLElement | null} */
let pressed = null;
/** The form that a question is about. @type {HTMLFormElement | null} */
let unfinished = null;

/** The token of each form that was sent and has had no answer, so that sending it again is a retry. @type {WeakMap<HTMLFormElement, string>} */
const unanswered = new WeakMap();

function close() {
  part("answer").replaceChildren();
  if (pressed?.isConnected) pressed.focus();
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
async function send(form, button) {
  if (form.hasAttribute("aria-busy")) return;
  const body = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  if (button instanceof HTMLButtonElement && button.name) body.append(button.name, button.value);
  if (!part("answer").contains(form)) [pressed, unfinished] = [button, form];
  const [token, before] = [unanswered.get(form) ?? body.get("_token") ?? "", drawn];
  body.set("_token", token);
  unanswered.set(form, token);
  form.setAttribute("aria-busy", "true");
  try {
    const fresh = await draw(await fetch(location.href, { method: "POST", body }));
    unanswered.delete(form);
    // An update came while this was on its way, and may be the newer.
    if (drawn > before + 1) refresh().catch(() => {});
    part("unsaved").hidden = true;
    if (fresh) show(/** @type {HTMLElement} */ (fresh.getElementById("answer")), body.has("_say"));
  } catch {
    part("unsaved").hidden = false;
  } finally {
    form.removeAttribute("aria-busy");
  }
}

/**
 * @param {HTMLElement} answer
 * @param {boolean} isConversation
 */
function show(answer, isConversation) {
  const isTaken = !answer.querySelector(".question, .refused");
  part("answer").replaceChildren(...answer.children);
  if (isTaken && unfinished) {
    unfinished.reset();
    if (unfinished.parentElement?.matches(".fold")) unfinished.parentElement.removeAttribute("open");
    unfinished = null;
  }
  document.dispatchEvent(new Event("drawn"));
  document.dispatchEvent(new Event("answered"));
  const panel = part("answer").firstElementChild;
  const target = document.querySelector("[data-attend]:focus") ?? panel ?? document.querySelector("[data-attend]");
  if (target instanceof HTMLElement && !isConversation) target.focus({ preventScroll: target === panel });
}
