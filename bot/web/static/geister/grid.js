// The squares as an ARIA grid: what each is called and shows, and the keyboard's way over them.

/** @import { Board } from "./types.js" */
import { html, picture } from "../dom.js";
import { word } from "../words.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Grid {
  element;
  #rows;
  /** @type {Map<string, HTMLElement>} */
  #cells = new Map();

  /**
   * @param {Board} board
   * @param {(square: string | null) => void} choose Gets null for Escape.
   */
  constructor(board, choose) {
    this.#rows = board.rows;
    const rows = board.rows.map((row) =>
      html("div", { role: "row" }, ...row.map((square) => this.#cell(board, square))),
    );
    this.element = html("div", { role: "grid" }, ...rows);
    this.element.onkeydown = (event) => this.#press(event, choose);
    this.element.addEventListener("focusin", (event) => this.#keepInTabOrder(event.target));
    this.#keepInTabOrder(rows[rows.length - 2].children[1]);
  }

  /** @returns {HTMLElement} The cell that the Tab key reaches. */
  get tabStop() {
    return /** @type {HTMLElement} */ (this.element.querySelector("[tabindex='0']"));
  }

  /**
   * @param {string} square
   * @returns {[number, number]} Its column and row.
   */
  placeOf(square) {
    const row = this.#rows.findIndex((squares) => squares.includes(square));
    return [this.#rows[row].indexOf(square), row];
  }

  /**
   * @param {number} column
   * @param {number} row
   * @returns {string | undefined}
   */
  squareAt(column, row) {
    return this.#rows[row]?.[column];
  }

  /**
   * @param {Board} board
   * @param {string | null} picked
   * @returns {void}
   */
  show(board, picked) {
    const last = board.moves.at(-1)?.slice(1, 3) ?? [];
    for (const [square, cell] of this.#cells) {
      const ghost = board.ghosts.find((one) => one.square === square);
      const exit = board.exits.find((one) => one.square === square);
      const possible = board.choices.some(({ from, to }) => from === picked && to === square);
      const told = [square, ghost?.name ?? word("empty"), exit?.name, possible && word("possible")];
      cell.setAttribute("aria-label", told.filter(Boolean).join(", "));
      cell.setAttribute("aria-selected", `${square === picked}`);
      cell.toggleAttribute("data-repeats", !possible);
      const classes = {
        possible,
        taken: ghost !== undefined,
        movable: board.choices.some(({ from }) => from === square),
        last: last.includes(square),
      };
      for (const [name, holds] of Object.entries(classes)) cell.classList.toggle(name, holds);
    }
  }

  /**
   * @param {Board} board
   * @param {string} square
   * @returns {HTMLElement}
   */
  #cell(board, square) {
    const cell = html("div", { role: "gridcell", tabindex: -1, "data-square": square });
    const [column, row] = this.placeOf(square);
    const exit = board.exits.find((one) => one.square === square);
    if (exit) {
      cell.classList.add("exit", `seat-${exit.seat}`, exit.seat === board.bottom ? "up" : "down");
      cell.append(picture("arrow"));
    }
    if (column === 0) cell.append(coordinate("rank", square[1]));
    if (row === board.rows.length - 1) cell.append(coordinate("file", square[0]));
    this.#cells.set(square, cell);
    return cell;
  }

  /**
   * @param {KeyboardEvent} event
   * @param {(square: string | null) => void} choose
   * @returns {void}
   */
  #press(event, choose) {
    const square = /** @type {HTMLElement} */ (event.target).dataset.square;
    if (!square || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key in ARROWS) {
      const [[column, row], [across, down]] = [this.placeOf(square), ARROWS[event.key]];
      this.#cells.get(this.squareAt(column + across, row + down) ?? square)?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) choose(square);
    } else if (event.key === "Escape") {
      choose(null);
    } else {
      return;
    }
    event.preventDefault();
  }

  /**
   * The whole grid is one stop for the Tab key.
   * @param {EventTarget | null} chosen
   * @returns {void}
   */
  #keepInTabOrder(chosen) {
    for (const cell of this.#cells.values()) cell.tabIndex = cell === chosen ? 0 : -1;
  }
}

/**
 * Makes a rank's or file's sign. The style sheet writes it, as text would clash with `aria-label`.
 * @param {"rank" | "file"} kind
 * @param {string} sign
 * @returns {HTMLElement}
 */
function coordinate(kind, sign) {
  return html("i", { class: kind, "aria-hidden": "true", "data-sign": sign });
}
