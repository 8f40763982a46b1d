// Geister's board: what is picked, dragged, pending or looked back at, and what a tap then does.

/** @import { Send, State } from "../types.js" */
/** @import { Board, Choice } from "./types.js" */
/** @import { Point } from "./drag.js" */
import { byId, html } from "../dom.js";
import { word } from "../words.js";
import { followPointer } from "./drag.js";
import { Grid } from "./grid.js";
import { MoveList } from "./moves.js";
import { Pieces } from "./pieces.js";
import { rewound } from "./rewind.js";
import { showSide } from "./sides.js";
import { OUT } from "./types.js";

export class GeisterView {
  #send;
  #state;
  #grid;
  #pieces;
  #bars = [html("div"), html("div")];
  #frame = html("div", { class: "board", "data-past": word("past") });
  #moves = new MoveList((step) => this.#goTo(step));
  #step = 0;
  /** @type {string | null} */
  #picked = null;
  /** @type {Point | null} Where the picked ghost is being held. */
  #held = null;
  /** @type {Choice | null} */
  #pending = null;

  /**
   * @param {State<Board>} state
   * @param {Send} send
   */
  constructor(state, send) {
    this.#state = state;
    this.#send = send;
    this.#step = state.board.moves.length;
    this.#grid = new Grid(state.board, (square) => this.#choose(square));
    this.#pieces = new Pieces(this.#grid);
    this.#frame.append(this.#grid.element, this.#pieces.element);
    followPointer(this.#frame, state.board.rows.length, {
      tap: (at) => this.#choose(this.#squareAt(at)),
      lift: (at) => this.#lift(at),
      carry: (to) => this.#carry(to),
      drop: (at) => this.#drop(at),
    });
    byId("stage").append(this.#bars[0], this.#frame, this.#bars[1]);
    byId("side").append(this.#moves.element);
  }

  /**
   * @param {State<Board>} state
   * @returns {Promise<void>}
   */
  async show(state) {
    const [before, now] = [this.#state.board, state.board];
    // Someone who is looking back is left there, unless they have to move.
    const moved = now.moves.length !== before.moves.length;
    if (this.#step === before.moves.length || (moved && state.awaitsMe)) {
      this.#step = now.moves.length;
    }
    if (moved || JSON.stringify(now.choices) !== JSON.stringify(before.choices)) {
      this.#pending = this.#picked = this.#held = null;
    }
    this.#state = state;
    this.#draw();
  }

  /** @returns {Board} */
  get #board() {
    return rewound(this.#state.board, this.#step);
  }

  /** @returns {void} */
  #draw() {
    const board = this.#board;
    this.#frame.classList.toggle("past", board !== this.#state.board);
    this.#frame.classList.toggle("active", board.choices.length > 0);
    this.#grid.show(board, this.#picked);
    this.#drawPieces();
    [1 - board.bottom, board.bottom].forEach((seat, place) => {
      showSide(this.#bars[place], seat, this.#state.players[seat], board);
    });
    this.#moves.show(this.#state.board, this.#step);
  }

  /** @returns {void} */
  #drawPieces() {
    const dragged = this.#picked && this.#held ? { square: this.#picked, at: this.#held } : null;
    this.#pieces.show(this.#board, this.#pending, dragged);
  }

  /**
   * @param {number} step
   * @returns {void}
   */
  #goTo(step) {
    this.#step = step;
    this.#picked = null;
    this.#draw();
  }

  /**
   * @param {Point} point
   * @returns {string | null}
   */
  #squareAt([column, row]) {
    return this.#grid.squareAt(Math.floor(column), Math.floor(row)) ?? null;
  }

  /**
   * @param {string | null} square
   * @returns {boolean}
   */
  #isMovable(square) {
    return !this.#pending && this.#board.choices.some(({ from }) => from === square);
  }

  /**
   * @param {string | null} square
   * @returns {Choice | undefined}
   */
  #choiceTo(square) {
    return this.#board.choices.find(({ from, to }) => from === this.#picked && to === square);
  }

  /**
   * @param {string | null} square Tapped, or chosen by a key.
   * @returns {void}
   */
  #choose(square) {
    const choice = this.#choiceTo(square);
    const marking = this.#board.ghosts.find((ghost) => ghost.square === square)?.marking;
    if (choice) this.#make(choice);
    else if (square && marking && !this.#picked) this.#send(marking);
    this.#picked = !choice && square !== this.#picked && this.#isMovable(square) ? square : null;
    this.#draw();
  }

  /**
   * @param {Point} at
   * @returns {boolean}
   */
  #lift(at) {
    const square = this.#squareAt(at);
    if (!this.#isMovable(square)) return false;
    this.#picked = square;
    this.#draw();
    return true;
  }

  /**
   * @param {Point} to
   * @returns {void}
   */
  #carry(to) {
    this.#held = to;
    this.#drawPieces();
  }

  /**
   * @param {Point | null} at
   * @returns {void}
   */
  #drop(at) {
    const square = at && (this.#squareAt(at) ?? OUT);
    const choice = this.#choiceTo(square);
    if (choice) this.#make(choice);
    // A ghost that is put back stays picked, so a shaky tap does what a steady one does.
    if (square !== this.#picked) this.#picked = null;
    this.#held = null;
    this.#draw();
  }

  /**
   * @param {Choice} choice
   * @returns {Promise<void>}
   */
  async #make(choice) {
    this.#pending = choice;
    await this.#send(choice.request, choice.question);
    if (this.#pending === choice) this.#pending = null;
    this.#draw();
  }
}
