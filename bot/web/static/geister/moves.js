// The list of moves, and the buttons that step through it.

/** @import { Board, Move } from "./types.js" */
import { html, picture } from "../dom.js";
import { word } from "../words.js";
import { portrait } from "./pieces.js";
import { OUT } from "./types.js";

/** @type {Record<string, (step: number, last: number) => number>} */
const STEPS = {
  back: (step) => Math.max(0, step - 1),
  forward: (step, last) => Math.min(last, step + 1),
  first: () => 0,
  last: (_, last) => last,
};

export class MoveList {
  #list = html("ol", { "aria-label": word("moves") });
  #buttons = Object.keys(STEPS).map((name) => {
    const attributes = { type: "button", "aria-label": word(name), title: word(name), name };
    return html("button", { ...attributes, "data-repeats": "" }, picture(name));
  });
  steps = html("div", { class: "steps" }, ...this.#buttons);
  element = html("div", { class: "moves" }, this.#list);
  #goTo;

  /** @param {(step: number) => void} goTo */
  constructor(goTo) {
    this.#goTo = goTo;
    // A phone that is turned gives the list another height.
    new ResizeObserver(() => this.#scrollToCurrent()).observe(this.#list);
  }

  /**
   * @param {Board} board The present one.
   * @param {number} step How many of its moves are shown.
   * @returns {void}
   */
  show(board, step) {
    const { moves } = board;
    const list = this.#list;
    this.steps.hidden = board.arranging;
    this.element.hidden = moves.length === 0;
    list.append(
      ...moves.slice(list.children.length).map((move, place) => {
        const after = list.children.length + place + 1;
        return html("li", {}, this.#entry(board, move, after));
      }),
    );
    list.querySelectorAll("button").forEach((entry, place) => {
      entry.ariaCurrent = place + 1 === step ? "step" : null;
      entry.tabIndex = place + 1 === Math.max(1, step) ? 0 : -1;
    });
    this.#scrollToCurrent();
    for (const button of this.#buttons) {
      const target = STEPS[button.name](step, moves.length);
      button.ariaDisabled = `${target === step}`;
      button.onclick = () => this.#goTo(target);
    }
  }

  /** @returns {void} */
  #scrollToCurrent() {
    const list = this.#list;
    const entry = /** @type {HTMLElement | null} */ (list.querySelector("[aria-current]"));
    if (entry) list.scrollTop = entry.offsetTop - list.clientHeight / 2;
  }

  /**
   * @param {Board} board
   * @param {Move} move
   * @param {number} after
   * @returns {HTMLElement}
   */
  #entry(board, [letter, from, to, captured], after) {
    const [mover, prey] = [letter, captured].map((one) =>
      board.ghosts.find((ghost) => ghost.letter === one),
    );
    const entry = html(
      "button",
      { type: "button", class: `seat-${mover?.seat}` },
      html("small", {}, `${after}`),
      html("b", {}, letter),
      `${from} → ${to === OUT ? word("out") : to}`,
    );
    if (prey) {
      const attributes = { class: `seat-${prey.seat}`, role: "img", "aria-label": prey.name };
      entry.append(html("span", attributes, portrait(prey)));
    }
    entry.onclick = () => this.#goTo(after);
    return entry;
  }
}
