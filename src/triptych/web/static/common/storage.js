/** What a browser remembers between visits. With storage refused, it lasts as long as the page. */

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`triptych.${key}`);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`triptych.${key}`, value);
  } catch {
    unsaved.set(key, value);
  }
}

/** Return 32 random bytes, in hex. */
export const newToken = () =>
  Array.from(
    crypto.getRandomValues(new Uint8Array(32)),
    (byte) => byte.toString(16).padStart(2, "0"),
  ).join("");

/** Return the token by which a server knows this browser's guest. */
export function guestToken() {
  const token = recall("token") ?? newToken();
  remember("token", token);
  return token;
}
