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
  /** @type {{pointer: number, at: Point, moved: boolean, dragging: boolean} | null} */
  let press = null;

  /** @type {(event: MouseEvent) => Point} */
  const pointOf = ({ clientX, clientY }) => {
    const { left, top, width } = board.getBoundingClientRect();
    return [((clientX - left) / width) * size, ((clientY - top) / width) * size];
  };

  board.onpointerdown = (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    press = { pointer: event.pointerId, at: pointOf(event), moved: false, dragging: false };
  };
  board.onpointermove = (event) => {
    if (press?.pointer !== event.pointerId || !event.buttons) return;
    const to = pointOf(event);
    if (!press.moved && Math.hypot(to[0] - press.at[0], to[1] - press.at[1]) > LEAST_DRAG) {
      press.moved = true;
      press.dragging = gestures.lift(press.at);
      if (press.dragging) board.setPointerCapture(event.pointerId);
    }
    if (press.dragging) gestures.carry(to);
  };
  board.onpointerup = board.onpointercancel = (event) => {
    if (press?.pointer !== event.pointerId || !press.dragging) return;
    gestures.drop(event.type === "pointerup" ? pointOf(event) : null);
    // A mouse's click follows at once, and is part of the drag.
    setTimeout(() => {
      if (press?.dragging) press = null;
    });
  };
  // A tap is taken from the click, which a screen reader sends without any pointer.
  board.onclick = (event) => {
    const cell = /** @type {Element} */ (event.target).closest("[role=gridcell]");
    if (press?.dragging || !cell) return;
    const { left, top, width } = cell.getBoundingClientRect();
    const middle = { clientX: left + width / 2, clientY: top + width / 2 };
    gestures.tap(pointOf(new MouseEvent("click", middle)));
  };
}
