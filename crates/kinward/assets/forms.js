// Sends the app's forms without leaving the page. Without this, they are ordinary forms.

import { draw, drawn, part, refresh } from "./live.js";

/** A model planner may take 15 seconds. */
const PATIENCE_MS = 30000;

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
/** @typedef {{ form: HTMLFormElement, held: string }} Sent A form of the page, and what it held. */
/** The one that was last sent, which a form inside the answer goes on with. @type {Sent | null} */
let unfinished = null;

/** The token of each form that was sent and has had no answer, so that sending it again is a retry. @type {WeakMap<HTMLFormElement, string>} */
const unanswered = new WeakMap();

function close() {
  part("answer").replaceChildren();
  if (pressed?.isConnected) pressed.focus();
}

/** Forms go one at a time and in order, so that a second sentence waits for the first and is never dropped. */
let queue = Promise.resolve();
/** What each form holds while it is on its way. @type {WeakMap<HTMLFormElement, string>} */
const sending = new WeakMap();

/**
 * @param {HTMLFormElement} form
 * @returns {URLSearchParams} all but its token, which changes with each update
 */
function fieldsOf(form) {
  const fields = [...new FormData(form)].filter(([name]) => name !== "_token");
  return new URLSearchParams(fields.map(([name, value]) => [name, String(value)]));
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
function send(form, button) {
  const [body, held] = [fieldsOf(form), String(fieldsOf(form))];
  if (sending.get(form) === held) return;
  if (button instanceof HTMLButtonElement && button.name) body.append(button.name, button.value);
  if (!part("answer").contains(form)) [pressed, unfinished] = [button, { form, held }];
  sending.set(form, held);
  form.setAttribute("aria-busy", "true");
  part("unsaved").hidden = true;
  const origin = unfinished;
  queue = queue.then(async () => {
    await post(form, body, origin).catch(() => (part("unsaved").hidden = false));
    if (sending.get(form) !== held) return;
    sending.delete(form);
    form.removeAttribute("aria-busy");
  });
}

/**
 * @param {HTMLFormElement} form
 * @param {URLSearchParams} body
 * @param {Sent | null} origin
 */
async function post(form, body, origin) {
  const [token, before] = [unanswered.get(form) ?? String(new FormData(form).get("_token")), drawn];
  body.set("_token", token);
  unanswered.set(form, token);
  const deadline = new AbortController();
  setTimeout(() => deadline.abort(), PATIENCE_MS);
  const fresh = await draw(await fetch(location.href, { method: "POST", body, signal: deadline.signal }));
  unanswered.delete(form);
  // An update came while this was on its way, and may be the newer.
  if (drawn > before + 1) refresh().catch(() => {});
  if (fresh) show(/** @type {HTMLElement} */ (fresh.getElementById("answer")), body.has("_say"), origin);
}

/**
 * @param {HTMLElement} answer
 * @param {boolean} isConversation
 * @param {Sent | null} origin
 */
function show(answer, isConversation, origin) {
  const isTaken = !answer.querySelector(".question, .refused");
  part("answer").replaceChildren(...answer.children);
  // Unless something more has been typed into it since.
  if (isTaken && origin && isUnchanged(origin)) {
    const { form } = origin;
    form.reset();
    if (form.parentElement?.matches(".fold")) form.parentElement.removeAttribute("open");
  }
  document.dispatchEvent(new Event("drawn"));
  document.dispatchEvent(new Event("answered"));
  const panel = part("answer").firstElementChild;
  const target = document.querySelector("[data-attend]:focus") ?? panel ?? document.querySelector("[data-attend]");
  if (target instanceof HTMLElement && !isConversation) target.focus({ preventScroll: target === panel });
}

/**
 * Hidden fields do not count, since the answer itself updates them.
 * @param {Sent} sent
 * @returns {boolean}
 */
function isUnchanged({ form, held }) {
  const [then, now] = [new URLSearchParams(held), fieldsOf(form)];
  return [...now.keys()].every((name) => name.startsWith("_was.") || String(then.getAll(name)) === String(now.getAll(name)));
}
