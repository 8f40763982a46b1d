// Geister's board: what is picked, dragged, pending or looked back at, and what a tap then does.

/** @import { Send, State } from "../types.js" */
/** @import { Board, Choice, Drag, Ghost } from "./types.js" */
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
  /** @type {Drag | null} */
  #drag = null;
  /** @type {Choice | null} Asked for, and not yet committed. */
  #pending = null;
  #marking = Promise.resolve();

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
    byId("steps").append(this.#moves.steps);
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
    this.#state = state;
    // What the other side does, such as getting ready, takes no ghost out of the viewer's hand.
    /** @type {(square: string) => boolean} */
    const holds = (square) =>
      now.choices.some(({ from }) => from === square) &&
      ghostOn(now, square)?.name === ghostOn(before, square)?.name;
    if (this.#picked && !holds(this.#picked)) this.#picked = null;
    if (this.#drag && !holds(this.#drag.square)) this.#drag = null;
    if (this.#pending && !holds(this.#pending.from)) this.#pending = null;
    this.#draw();
  }

  /** @returns {HTMLElement} */
  get focusTarget() {
    return this.#grid.tabStop;
  }

  /** @returns {Board} */
  get #board() {
    return rewound(this.#state.board, this.#step);
  }

  /** @returns {boolean} */
  get #isPast() {
    return this.#step < this.#state.board.moves.length;
  }

  /** @returns {void} */
  #draw() {
    const board = this.#board;
    this.#frame.classList.toggle("past", this.#isPast);
    this.#grid.element.ariaLabel = word(this.#isPast ? "past" : "board");
    this.#grid.show(board, this.#drag?.square ?? this.#picked);
    this.#drawPieces();
    [1 - board.bottom, board.bottom].forEach((seat, place) => {
      showSide(this.#bars[place], seat, this.#state.players[seat], board);
    });
    this.#moves.show(this.#state.board, this.#step);
  }

  /** @returns {void} */
  #drawPieces() {
    this.#pieces.show(this.#board, this.#isPast ? null : this.#pending, this.#drag);
  }

  /**
   * @param {number} step
   * @returns {void}
   */
  #goTo(step) {
    this.#step = step;
    this.#picked = this.#drag = null;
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
   * @param {string | null} origin
   * @param {string | null} target
   * @returns {Choice | undefined}
   */
  #choiceOf(origin, target) {
    return this.#board.choices.find(({ from, to }) => from === origin && to === target);
  }

  /**
   * @param {string | null} square Tapped, or chosen by a key.
   * @returns {void}
   */
  #choose(square) {
    const choice = this.#choiceOf(this.#picked, square);
    if (choice) this.#make(choice);
    else if (square && !this.#picked && square !== this.#pending?.to)
      this.#mark(ghostOn(this.#board, square)?.letter);
    this.#picked = square !== this.#picked && this.#isMovable(square) ? square : null;
    this.#draw();
  }

  /**
   * Steps a ghost's mark on. It waits for earlier taps, since the next mark depends on theirs.
   * @param {string | undefined} letter
   * @returns {void}
   */
  #mark(letter) {
    this.#marking = this.#marking.then(async () => {
      const request = this.#state.board.ghosts.find((one) => one.letter === letter)?.marking;
      if (request) await this.#send(request);
    });
  }

  /**
   * @param {Point} at
   * @returns {boolean}
   */
  #lift(at) {
    const square = this.#squareAt(at);
    if (!square || !this.#isMovable(square)) return false;
    this.#drag = { square, at };
    this.#draw();
    return true;
  }

  /**
   * @param {Point} to
   * @returns {void}
   */
  #carry(to) {
    if (this.#drag) this.#drag.at = to;
    this.#drawPieces();
  }

  /**
   * @param {Point | null} at
   * @returns {void}
   */
  #drop(at) {
    if (!this.#drag) return;
    const [origin, target] = [this.#drag.square, at && (this.#squareAt(at) ?? OUT)];
    this.#drag = null;
    // A ghost that is put back counts as tapped, so a shaky tap does what a steady one does.
    if (target === origin) {
      this.#choose(origin);
      return;
    }
    const choice = this.#choiceOf(origin, target);
    if (choice) this.#make(choice);
    this.#picked = null;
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

/**
 * @param {Board} board
 * @param {string} square
 * @returns {Ghost | undefined}
 */
function ghostOn(board, square) {
  return board.ghosts.find((ghost) => ghost.square === square);
}
