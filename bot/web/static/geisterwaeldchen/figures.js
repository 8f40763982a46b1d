// The dwarf, the children and the ghosts, who walk from space to space.

/** @import { Send } from "../types.js" */
/** @import { Board, Choice } from "./types.js" */
/** @import { Point } from "./layout.js" */
import { svg, use } from "../dom.js";
import { among, cornerAt, spaceAt } from "./layout.js";

/** @typedef {{name: string, space: number | null, layers: string[], label?: string}} Figure */
/** @typedef {{element: SVGGElement, space: number | null, at: Point, scale: number}} Standing */

const STEP_MS = 260;
const FLIGHT_MS = 700;

export class Figures {
  element = svg("g");
  /** @type {Map<string, Standing>} */
  #standing = new Map();

  /**
   * A caught child's element goes, so that nothing on the page remembers it.
   * @param {Board} board
   * @param {boolean} animated
   * @returns {Promise<void>}
   */
  async show(board, animated) {
    const figures = figuresOf(board);
    const before = this.#standing;
    this.#standing = new Map();
    const walks = figures.map((figure) => {
      const old = before.get(figure.name);
      const now = { ...placeOf(board, figure, figures), space: figure.space };
      const element = old?.element ?? svg("g", { class: `figure ${figure.name}` });
      element.replaceChildren(drawing(figure));
      element.style.transform = transform(now.at, now.scale);
      this.element.append(element);
      this.#standing.set(figure.name, { ...now, element });
      return animated && old ? walk(board, figure, old, now.at, now.scale) : undefined;
    });
    await Promise.allSettled(walks);
    for (const [name, { element }] of before) if (!this.#standing.has(name)) element.remove();
  }

  /**
   * @param {Choice[]} choices
   * @param {Send} send
   * @returns {void}
   */
  offer(choices, send) {
    /** @type {[Element, Choice][]} */
    const offered = [];
    for (const [name, { element }] of this.#standing) {
      const choice = choices.find(({ piece }) => name === piece || name === `ghost-${piece}`);
      element.classList.toggle("choosable", choice !== undefined);
      if (choice) offered.push([element, choice]);
    }
    // Figures on one space overlap, so a tap means the nearest rather than the topmost.
    this.element.onclick = ({ x, y }) => {
      const touched = document.elementsFromPoint(x, y);
      const [nearest] = offered
        .filter(([element]) => touched.some((one) => element.contains(one)))
        .sort(([one], [other]) => distance(one, x, y) - distance(other, x, y));
      if (nearest) send(nearest[1].request);
    };
  }
}

/**
 * @param {Element} element
 * @param {number} x
 * @param {number} y
 * @returns {number} From its middle, in the window's pixels.
 */
function distance(element, x, y) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return Math.hypot(left + width / 2 - x, top + height / 2 - y);
}

/**
 * Lists the figures, in an order that tells nothing of who is under a ghost.
 * @param {Board} board
 * @returns {Figure[]}
 */
function figuresOf(board) {
  return [
    { name: "dwarf", space: board.dwarf, layers: ["dwarf"] },
    ...board.children.map(({ child, space, neutral }) => ({
      name: child,
      space,
      layers: [child, neutral ? "asleep" : "awake"],
    })),
    ...board.ghosts.flatMap(({ number, space, child }) => [
      ...(child ? [{ name: child, space, layers: [child, "awake"] }] : []),
      { name: `ghost-${number}`, space, layers: ["sheet"], label: `${number}` },
    ]),
  ];
}

/**
 * @param {Board} board
 * @param {Figure} figure
 * @param {Figure[]} figures
 * @returns {{at: Point, scale: number}}
 */
function placeOf(board, figure, figures) {
  if (figure.space === null) {
    const ghost = board.ghosts.find(({ number }) => `${number}` === figure.label);
    if (ghost?.inHand) return { at: [440, 104], scale: 1.2 };
    return { at: cornerAt(ghost?.number ?? 1), scale: 0.85 };
  }
  const there = figures.filter(({ space }) => space === figure.space);
  return among(spaceAt(board.track, figure.space), there.indexOf(figure), there.length);
}

/**
 * @param {Figure} figure
 * @returns {SVGGElement} With its feet a little below the origin.
 */
function drawing({ layers, label }) {
  const parts = layers.map((name) => use(name));
  const number = label ? [svg("text", { x: 50, y: 80 }, label)] : [];
  const halo = svg("circle", { class: "halo", cx: 50, cy: 52, r: 48 });
  return svg("g", { transform: "translate(-42 -64) scale(0.84)" }, halo, ...parts, ...number);
}

/**
 * @param {Point} at
 * @param {number} scale
 * @returns {string}
 */
function transform([x, y], scale) {
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

/**
 * Animates a move. A figure hops along the path, but a ghost or a child in the river flies.
 * @param {Board} board
 * @param {Figure} figure
 * @param {Standing} from
 * @param {Point} to
 * @param {number} scale
 * @returns {Promise<Animation> | undefined}
 */
function walk(board, { space, label }, from, to, scale) {
  if (from.at[0] === to[0] && from.at[1] === to[1]) return undefined;
  const steps = label || from.space === null || space === null ? 0 : space - from.space;
  const passed = Array.from({ length: Math.max(0, steps - 1) }, (_, place) =>
    spaceAt(board.track, (from.space ?? 0) + place + 1),
  );
  const stops = [from.at, ...passed, to];
  const hop = from.space === space ? 0 : 34;
  const frames = stops.flatMap(([x, y], place) => {
    const next = stops[place + 1];
    if (!next) return [transform([x, y], scale)];
    const top = transform([(x + next[0]) / 2, (y + next[1]) / 2 - hop], 1);
    return [transform([x, y], place ? 1 : from.scale), top];
  });
  const duration = steps > 0 ? steps * STEP_MS : from.space === space ? STEP_MS : FLIGHT_MS;
  return from.element.animate({ transform: frames }, { duration }).finished;
}
