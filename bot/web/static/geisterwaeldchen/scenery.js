// The wood itself: sky, trees, river, path and spaces. Nothing here changes during a game.

/** @import { Track } from "./types.js" */
import { svg, use } from "../dom.js";
import { HEIGHT, spaceAt, stopAt, WIDTH } from "./layout.js";

const HORIZON = 118;

/**
 * @param {Track} track
 * @returns {SVGElement[]}
 */
export function scenery(track) {
  const [[towerX, towerY], [goalX, goalY]] = [stopAt(0), spaceAt(track, track.goal)];
  const stops = Array.from({ length: track.goal + 2 }, (_, stop) => stopAt(stop));
  const spaces = Array.from({ length: track.goal + 1 }, (_, space) => stone(track, space));
  const [trunkX, trunkY] = stopAt(track.bank);
  return [
    ...sky(),
    ...row(28, (place) =>
      drawn("fir", [place * 27 - 6, HORIZON + 14 + (place % 3) * 6], 76, "far"),
    ),
    svg("rect", { class: "ground", y: HORIZON, width: WIDTH, height: HEIGHT }),
    ...river(trunkX, trunkY),
    svg("path", { class: "path", d: through(stops) }),
    ...trees(trunkY),
    drawn("trunk", [trunkX, trunkY + 62], 124),
    drawn("tower", [towerX, towerY - 14], 150),
    drawn("ruin", [605, 166], 186),
    drawn("house", [goalX + 22, goalY - 14], 84),
    ...spaces,
  ];
}

/**
 * @param {string} name
 * @param {import("./layout.js").Point} foot
 * @param {number} size
 * @param {string} [look] A class.
 * @returns {SVGElement}
 */
function drawn(name, [x, y], size, look = name) {
  const transform = `translate(${x - size / 2} ${y - size}) scale(${size / 100})`;
  return use(name, { class: look, transform });
}

/**
 * @param {number} count
 * @param {(place: number) => SVGElement} make
 * @returns {SVGElement[]}
 */
function row(count, make) {
  return Array.from({ length: count }, (_, place) => make(place));
}

/** @returns {SVGElement[]} */
function sky() {
  return [
    svg("rect", { class: "sky", width: WIDTH, height: HORIZON }),
    ...row(11, (place) =>
      svg("circle", { class: "star", cx: 20 + place * 68, cy: 12 + ((place * 23) % 40), r: 2 }),
    ),
    svg("circle", { class: "moon", cx: 340, cy: 40, r: 25 }),
  ];
}

/**
 * Draws the river, which comes from above the trunk's row and leaves below it.
 * @param {number} x
 * @param {number} y
 * @returns {SVGElement[]}
 */
function river(x, y) {
  const [above, below] = [y - 56, y + 54];
  const d = `M-20 ${above - 6} Q${x - 70} ${above - 10} ${x} ${y} T${x + 150} ${below}
    T${x + 330} ${below} T${WIDTH + 40} ${below - 4}`;
  return [svg("path", { class: "river", d }), svg("path", { class: "ripples", d })];
}

/**
 * Plants trees between the rows, except where the river runs.
 * @param {number} riverY
 * @returns {SVGElement[]}
 */
function trees(riverY) {
  const found = [];
  for (let y = 272, count = 0; y < HEIGHT; y += 115) {
    for (let x = 126; x < WIDTH - 130; x += 57) {
      count += 1;
      const wet = Math.abs(y - 84 - riverY) < 30 ? x > 170 : y < riverY && x < 230;
      const name = count % 5 === 0 ? "oak" : count % 8 === 3 ? "toadstool" : "fir";
      const size = name === "toadstool" ? 26 : 50 + ((count * 7) % 14);
      if (!wet) found.push(drawn(name, [x + ((count * 11) % 17), y + ((count * 5) % 9)], size));
    }
  }
  return found;
}

/**
 * @param {import("./layout.js").Point[]} points
 * @returns {string} A line that bulges outwards where it changes rows.
 */
function through(points) {
  const parts = points.map(([x, y], place) => {
    if (place === 0) return `M${x} ${y}`;
    const [fromX, fromY] = points[place - 1];
    const bulge = x > WIDTH / 2 ? 58 : -58;
    if (x === fromX) return `C${x + bulge} ${fromY + 10} ${x + bulge} ${y - 10} ${x} ${y}`;
    return `C${(x + fromX) / 2} ${fromY} ${(x + fromX) / 2} ${y} ${x} ${y}`;
  });
  return parts.join(" ");
}

/**
 * @param {Track} track
 * @param {number} space
 * @returns {SVGElement}
 */
function stone(track, space) {
  const [x, y] = spaceAt(track, space);
  const shape =
    space === track.sun
      ? drawn("sun", [0, 50], 100)
      : svg("ellipse", { class: "stone", rx: 34, ry: 25 });
  const number = svg("text", { y: 9 }, space ? `${space}` : "");
  return svg("g", { class: "space", transform: `translate(${x} ${y})` }, shape, number);
}
