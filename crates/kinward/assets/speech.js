// Speaking to the box, with the browser's own recogniser. What was spoken is answered aloud.

/**
 * @typedef {object} Recogniser
 * @property {string} lang
 * @property {() => void} start
 * @property {() => void} stop
 * @property {(event: { results: SpeechRecognitionResultList }) => void} onresult
 * @property {() => void} onend
 */

/** @type {(new () => Recogniser) | undefined} */
const Recogniser = Reflect.get(window, "SpeechRecognition") ?? Reflect.get(window, "webkitSpeechRecognition");

export const canListen = Recogniser !== undefined && window.isSecureContext;

/** @type {Recogniser | undefined} */
let listening;

/** The page's language, in the browser's own accent if it has that one. @returns {string} */
function language() {
  const { lang } = document.documentElement;
  return navigator.languages.find((each) => each.startsWith(`${lang}-`)) ?? lang;
}

/** @param {HTMLElement} button */
export function listen(button) {
  const form = button.closest("form");
  const box = form?.querySelector("input[name=_say]");
  if (listening || !Recogniser || !(box instanceof HTMLInputElement)) return listening?.stop();
  listening = new Recogniser();
  listening.lang = language();
  listening.onresult = ({ results }) => {
    box.value = results[0][0].transcript;
    document.addEventListener("answered", speak, { once: true });
    form?.requestSubmit();
  };
  listening.onend = () => {
    listening = undefined;
    button.setAttribute("aria-pressed", "false");
  };
  window.speechSynthesis?.cancel();
  button.setAttribute("aria-pressed", "true");
  listening.start();
}

function speak() {
  const words = new SpeechSynthesisUtterance(document.querySelector("#answer [data-speech]")?.textContent ?? "");
  words.lang = language();
  speechSynthesis.speak(words);
}
