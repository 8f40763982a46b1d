// Ids that nobody can guess. `crypto.randomUUID` is missing over plain HTTP.

/** @returns {string} */
export function randomId() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
