// The page's own words, from the server's catalogues.

/** @type {Record<string, string>} */
let words = {};

/**
 * @param {import("./types.js").Words} message
 * @returns {void}
 */
export function setWords(message) {
  words = message.words;
  document.documentElement.lang = message.language;
}

/**
 * @param {string} name
 * @returns {string}
 */
export function word(name) {
  return words[name] ?? "";
}
