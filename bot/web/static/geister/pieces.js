// The ghosts, drawn over the grid. Each keeps its element, so that the style sheet moves it.

/** @import { Board, Choice, Drag, Ghost } from "./types.js" */
/** @import { Grid } from "./grid.js" */
import { html, picture } from "../dom.js";
import { OUT } from "./types.js";

/**
 * @param {Pick<Ghost, "kind" | "mark">} ghost
 * @returns {SVGSVGElement}
 */
export function portrait({ kind, mark }) {
  return kind ? picture(kind) : picture("hidden", ...(mark ? [`mark-${mark}`] : []));
}

export class Pieces {
  element = html("div", { class: "pieces", "aria-hidden": "true" });
  #grid;
  /** @type {Map<string, HTMLElement>} By letter. */
  #pieces = new Map();

  /** @param {Grid} grid */
  constructor(grid) {
    this.#grid = grid;
  }

  /**
   * @param {Board} board
   * @param {Choice | null} pending Asked for, and not yet committed.
   * @param {Drag | null} dragged
   * @returns {void}
   */
  show(board, pending, dragged) {
    for (const ghost of board.ghosts) {
      const piece = this.#pieceOf(ghost);
      const { square } = ghost;
      piece.classList.toggle("captured", square === null);
      piece.classList.toggle("escaped", square !== null && square === board.escaped);
      piece.classList.remove("dragged", "pending");
      // A captured ghost waits unseen where it fell, for whoever steps back through the moves.
      const stands = square ?? board.moves.find((move) => move[3] === ghost.letter)?.[2];
      if (!stands) continue;
      let place = this.#grid.placeOf(stands);
      if (square === dragged?.square) {
        place = [dragged.at[0] - 0.5, dragged.at[1] - 0.5];
        piece.classList.add("dragged");
      } else if (square === pending?.from || (board.arranging && square === pending?.to)) {
        const other = square === pending.from ? pending.to : pending.from;
        if (other !== OUT) place = this.#grid.placeOf(other);
        piece.classList.add("pending");
      }
      piece.style.translate = `${100 * place[0]}% ${100 * place[1]}%`;
    }
  }

  /**
   * @param {Ghost} ghost
   * @returns {HTMLElement}
   */
  #pieceOf(ghost) {
    const look = `${ghost.kind} ${ghost.mark}`;
    const old = this.#pieces.get(ghost.letter);
    if (old?.dataset.look === look) return old;
    const drawing = [portrait(ghost), html("b", {}, ghost.letter)];
    // A captured ghost shows its kind as it fades. Any other that changes appears anew, in place.
    const piece =
      old && ghost.square === null ? old : html("div", { class: `piece seat-${ghost.seat}` });
    piece.replaceChildren(...drawing);
    piece.dataset.look = look;
    if (piece !== old) {
      old?.remove();
      this.element.append(piece);
      this.#pieces.set(ghost.letter, piece);
    }
    return piece;
  }
}
