// The one rule against slips of the finger. A tap is dropped if it is the second on one spot, or
// if what it hits has only just taken a button's place. A control with `data-repeats`, such as an
// arrow or a ghost to be marked, can be tapped as fast as one likes. Taps elsewhere never wait.
// If a dropped tap was on another control than the one before, it may have been meant, so a note
// says so.

import { byId, setText } from "./dom.js";
import { word } from "./words.js";

/** It takes about this long to see a change and hold back a finger. */
const REACTION_MS = 500;
/** Taps within so many pixels of each other are on one spot. It is less than half a square. */
const SPOT = 20;
const NOTE_MS = 2500;
const CONTROLS = "button, summary, [role=gridcell], .wood";
/** The list of moves counts as one button, however many it scrolls through. */
const PLACED = "button:not(ol *), summary, ol";

/** @typedef {{name: string, box: DOMRect}} Place Where a button is, in the unscrolled panel. */

/** @type {{x: number, y: number, control: Element | null, slipped: boolean, at: number} | null} */
let lastTap = null;
/** @type {Place[]} */
let places = [];
/** @type {(Place & {at: number})[]} Where buttons were until a moment ago. */
let formerPlaces = [];
/** @type {number | undefined} */
let noteTimer;

/** @returns {void} */
export function guardTaps() {
  addEventListener("click", dropSlip, { capture: true });
  const changes = { subtree: true, childList: true, attributeFilter: ["hidden"] };
  new MutationObserver(notePlaces).observe(byId("panel"), changes);
  addEventListener("resize", notePlaces);
}

/**
 * Starts the wait anew, since on a slow line the second tap comes as late as the first's answer.
 * @returns {void}
 */
export function noteAnswer() {
  if (lastTap) lastTap.at = performance.now();
}

/**
 * @param {MouseEvent} event
 * @returns {void}
 */
function dropSlip(event) {
  if (!event.detail) return; // A key has no spot.
  const { x, y } = event;
  const control = /** @type {Element} */ (event.target).closest(CONTROLS);
  const first = lastTap && isRecent(lastTap) ? lastTap : null;
  const isSecond = first !== null && Math.hypot(x - first.x, y - first.y) <= SPOT;
  const isSame = control === first?.control;
  // A control that was hit by a slip must not pass for a repeated one at a third tap.
  const repeats = isSame && !first.slipped && control?.hasAttribute("data-repeats");
  const slipped = (isSecond && !repeats) || (control !== null && hasJustCome(control, x, y));
  lastTap = { x, y, control, slipped, at: performance.now() };
  if (slipped) {
    event.preventDefault();
    event.stopPropagation();
    if (control && !isSame && control.ariaDisabled !== "true") showNote(y);
  } else {
    hideNote();
  }
}

/**
 * The note floats above the finger. An alert would move the button that is to be tapped again.
 * @param {number} y
 * @returns {void}
 */
function showNote(y) {
  const note = byId("slip");
  setText(note, word("slip"));
  note.style.setProperty("--finger", `${y}px`);
  note.hidden = false;
  clearTimeout(noteTimer);
  noteTimer = setTimeout(hideNote, NOTE_MS);
}

/** @returns {void} */
function hideNote() {
  byId("slip").hidden = true;
}

/**
 * @param {Element} control
 * @param {number} x
 * @param {number} y
 * @returns {boolean} Whether another button was at that point a moment ago.
 */
function hasJustCome(control, x, y) {
  if (!byId("panel").contains(control)) return false;
  const [left, top] = inPanel(x, y);
  return formerPlaces
    .filter((place) => isRecent(place) && place.name !== nameOf(control.closest(PLACED) ?? control))
    .some(
      ({ box }) => box.left <= left && left <= box.right && box.top <= top && top <= box.bottom,
    );
}

/** @returns {void} */
function notePlaces() {
  const now = [...byId("panel").querySelectorAll(PLACED)].map((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return { name: nameOf(control), box: new DOMRect(...inPanel(x, y), width, height) };
  });
  const at = performance.now();
  formerPlaces = [...formerPlaces.filter(isRecent), ...places.map((one) => ({ ...one, at }))];
  places = now;
}

/**
 * @param {number} x
 * @param {number} y
 * @returns {[number, number]} The window's point, from the panel's corner.
 */
function inPanel(x, y) {
  const { left, top } = byId("panel").getBoundingClientRect();
  return [x - left, y - top];
}

/**
 * @param {Element} control
 * @returns {string} What tells it from the others, even if it is built anew.
 */
function nameOf(control) {
  return control.ariaLabel ?? control.textContent;
}

/**
 * @param {{at: number}} event
 * @returns {boolean}
 */
function isRecent({ at }) {
  return performance.now() - at < REACTION_MS;
}
