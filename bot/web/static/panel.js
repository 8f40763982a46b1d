// What every game has beside its board: whose turn it is, the buttons, questions and alerts.

/** @import { Button, Player, Send, State } from "./types.js" */
import { clockOf } from "./clock.js";
import { byId, html, picture, setText } from "./dom.js";
import { word } from "./words.js";

const ALERT_MS = 6000;
/** @type {number | undefined} */
let alertTimer;

/**
 * @param {State} state
 * @param {Send} send
 * @returns {void}
 */
export function showPanel(state, send) {
  document.title = `${state.headline} · ${state.title}`;
  setText(byId("title"), state.title);
  showStatus(state.headline, state.news, state.notices, state.terms);
  byId("status").classList.toggle("mine", state.awaitsMe);
  byId("status").classList.toggle("over", state.over);
  showButtons(byId("buttons"), state.buttons, send);
  showButtons(byId("ways-out"), state.waysOut, send);
  const guide = byId("guide");
  const items = [...state.guide, ...state.options].map((text) => html("li", {}, text));
  setText(guide.children[0], word("guide"));
  guide.children[1].replaceChildren(...items);
  guide.hidden = false;
}

/**
 * @param {string} why All that is left to read.
 * @returns {void}
 */
export function clearPanel(why) {
  document.title = byId("title").textContent;
  for (const id of ["buttons", "ways-out"]) byId(id).replaceChildren();
  byId("guide").hidden = true;
  byId("status").className = "";
  dropQuestion();
  showAlert("");
  showStatus(why);
}

/**
 * @param {string} headline
 * @param {string} news
 * @param {string[]} notices
 * @param {string[]} terms
 * @returns {void}
 */
export function showStatus(headline, news = "", notices = [], terms = []) {
  setText(byId("headline"), headline);
  setText(byId("news"), news);
  setText(byId("notices"), notices.join(" "));
  setText(byId("terms"), terms.join(" · "));
}

/**
 * A player's name, with their crown or rating and their clock.
 * @param {Player} player
 * @returns {HTMLElement[]}
 */
export function nameplate(player) {
  const crown = html("span", { class: "crown", role: "img", "aria-label": word("won") });
  crown.append(picture("crown"));
  return [
    ...(player.won ? [crown] : []),
    html("bdi", { class: player.withdrawn ? "name withdrawn" : "name" }, player.name),
    ...(player.rating ? [html("span", { class: "rating" }, player.rating)] : []),
    ...clockOf(player),
  ];
}

/**
 * @param {string} text Empty to take the alert away.
 * @param {boolean} lasting
 * @returns {void}
 */
export function showAlert(text, lasting = false) {
  clearTimeout(alertTimer);
  setText(byId("alert"), text);
  if (text && !lasting) alertTimer = setTimeout(() => showAlert(""), ALERT_MS);
}

/** @returns {boolean} */
export function hasAlert() {
  return byId("alert").textContent !== "";
}

/**
 * @param {string} question
 * @returns {Promise<boolean>}
 */
export function confirmed(question) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("question"));
  setText(byId("question-text"), question);
  for (const name of ["confirm", "cancel"]) {
    setText(byId(name), word(name));
    byId(name).onclick = () => dialog.close(name);
  }
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "confirm");
  });
}

/**
 * Answers an open question with no.
 * @returns {void}
 */
export function dropQuestion() {
  /** @type {HTMLDialogElement} */ (byId("question")).close();
}

/**
 * A button that stays keeps its element, and so the keyboard's focus.
 * @param {HTMLElement} row
 * @param {Button[]} buttons
 * @param {Send} send
 * @returns {void}
 */
function showButtons(row, buttons, send) {
  const labels = buttons.map(({ label }) => label);
  const old = [...row.querySelectorAll("button")];
  for (const element of old) if (!labels.includes(element.textContent)) element.remove();
  buttons.forEach(({ label, request, primary, question, repeats, apart }, place) => {
    const element =
      old.find((one) => one.textContent === label) ?? html("button", { type: "button" }, label);
    element.classList.toggle("primary", primary);
    element.classList.toggle("apart", apart);
    element.toggleAttribute("data-repeats", repeats);
    element.ariaDisabled = element.ariaPressed = request ? null : "true";
    element.onclick = request && (() => send(request, question));
    if (row.children[place] !== element) row.insertBefore(element, row.children[place]);
  });
}
