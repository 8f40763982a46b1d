// Signing in: the secret in the link's fragment is traded for a key, which this tab keeps.

import { randomId } from "./random.js";

const STORED_AS = `key ${location.pathname}`;
const BROWSER_STORED_AS = `browser ${location.pathname}`;

/** This id lets the same browser open a link again. Without the link, it opens nothing. */
const browser = storage("localStorage")?.getItem(BROWSER_STORED_AS) ?? randomId();

/**
 * Gets the key. It rejects if the server cannot be reached, and keeps the link for another try.
 * @returns {Promise<string | import("./types.js").Refused>} The key, which may be empty.
 */
export async function signIn() {
  const secret = location.hash.slice(1);
  if (!secret) return storage("sessionStorage")?.getItem(STORED_AS) ?? "";
  storage("localStorage")?.setItem(BROWSER_STORED_AS, browser);
  // Under the page's policy of no referrer, some browsers would not name the origin either.
  const init = { method: "POST", body: `${secret.slice(0, 64)} ${browser}` };
  const response = await fetch("key", { ...init, referrerPolicy: "strict-origin" });
  if (response.status >= 500) throw new Error(response.statusText);
  const answer = await response.json();
  history.replaceState(null, "", location.pathname);
  if (!response.ok) return answer;
  storage("sessionStorage")?.setItem(STORED_AS, answer.key);
  return answer.key;
}

/**
 * @param {"localStorage" | "sessionStorage"} name
 * @returns {Storage | null} None where cookies are blocked: the seat then lasts until a reload.
 */
function storage(name) {
  try {
    return window[name];
  } catch {
    return null;
  }
}
