// Taps and drags of a mouse, finger or pen, told in squares from the board's top left corner.

/** @typedef {[column: number, row: number]} Point */

/**
 * @typedef {object} Gestures
 * @property {(at: Point) => void} tap
 * @property {(at: Point) => boolean} lift Tells whether there is something to drag.
 * @property {(to: Point) => void} carry
 * @property {(at: Point | null) => void} drop Gets null if the drag was interrupted.
 */

const LEAST_DRAG = 0.15;

/**
 * @param {HTMLElement} board
 * @param {number} size In squares.
 * @param {Gestures} gestures
 * @returns {void}
 */
export function followPointer(board, size, gestures) {
  /** @type {{pointer: number, at: Point} | null} Until it ends, or has nothing to drag. */
  let press = null;
  /** It outlasts the press, because a click may follow that is part of the drag. */
  let dragged = false;

  /** @type {(x: number, y: number) => Point} */
  const pointAt = (x, y) => {
    const { left, top, width } = board.getBoundingClientRect();
    return [((x - left) / width) * size, ((y - top) / width) * size];
  };

  board.onpointerdown = (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    press = { pointer: event.pointerId, at: pointAt(event.x, event.y) };
    dragged = false;
  };
  board.onpointermove = (event) => {
    if (press?.pointer !== event.pointerId) return;
    const [from, to] = [press.at, pointAt(event.x, event.y)];
    if (!dragged) {
      if (Math.hypot(to[0] - from[0], to[1] - from[1]) < LEAST_DRAG) return;
      dragged = event.buttons !== 0 && gestures.lift(from);
      if (dragged) board.setPointerCapture(event.pointerId);
      else press = null;
    }
    if (dragged) gestures.carry(to);
  };
  /** @type {(event: PointerEvent) => void} */
  const release = (event) => {
    if (press?.pointer !== event.pointerId) return;
    press = null;
    if (dragged) gestures.drop(event.type === "pointerup" ? pointAt(event.x, event.y) : null);
  };
  board.onpointerup = board.onpointercancel = release;
  // Despite `touch-action`, Chromium makes a fling of a quick drag, and that swallows the next tap.
  board.addEventListener("touchmove", (event) => dragged && event.preventDefault(), {
    passive: false,
  });
  // With text selected around the board, the browser would drag that instead.
  board.ondragstart = (event) => event.preventDefault();
  // A tap is taken from the click, which a screen reader sends with no pointer and no `detail`.
  board.onclick = (event) => {
    const cell = /** @type {Element} */ (event.target).closest("[role=gridcell]");
    if (!cell || (dragged && event.detail)) return;
    const { left, top, width } = cell.getBoundingClientRect();
    gestures.tap(pointAt(left + width / 2, top + width / 2));
  };
}
