// The browser's half of adding a passkey, and of signing in with one. Older phones cannot convert its JSON themselves.

/** @param {string} text @returns {Uint8Array<ArrayBuffer>} */
const bytes = (text) => Uint8Array.from(atob(text.replace(/-/g, "+").replace(/_/g, "/")), (char) => char.charCodeAt(0));

/** @param {ArrayBuffer} buffer @returns {string} */
const text = (buffer) =>
  btoa(String.fromCharCode(...new Uint8Array(buffer))).replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");

/**
 * @param {string} step
 * @param {Record<string, string>} fields
 * @returns {Promise<Response>}
 */
async function post(step, fields) {
  const response = await fetch(`/passkeys/${step}`, { method: "POST", body: new URLSearchParams(fields) });
  if (!response.ok || response.redirected) throw new Error(`the server refused ${step}`);
  return response;
}

/**
 * @param {Credential | null} made
 * @param {string[]} parts
 * @returns {string}
 */
function describe(made, parts) {
  const { id, rawId, type, response } = /** @type {PublicKeyCredential} */ (made);
  const given = parts.filter((name) => Reflect.get(response, name)).map((name) => [name, text(Reflect.get(response, name))]);
  return JSON.stringify({ id, rawId: text(rawId), type, response: Object.fromEntries(given), extensions: {} });
}

/** @param {string} _token the page's form token */
export async function add(_token) {
  const { ceremony, options } = await (await post("offer", { _token })).json();
  [options.challenge, options.user.id] = [bytes(options.challenge), bytes(options.user.id)];
  for (const known of options.excludeCredentials ?? []) known.id = bytes(known.id);
  const made = await navigator.credentials.create({ publicKey: options });
  await post("add", { _token, ceremony, credential: describe(made, ["attestationObject", "clientDataJSON"]) });
}

export async function signIn() {
  const { ceremony, options } = await (await post("challenge", {})).json();
  const made = await navigator.credentials.get({ publicKey: { ...options, challenge: bytes(options.challenge) } });
  const parts = ["authenticatorData", "clientDataJSON", "signature", "userHandle"];
  await post("sign-in", { ceremony, credential: describe(made, parts) });
}
