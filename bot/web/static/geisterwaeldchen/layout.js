// Where things lie in the wood. The path winds through rows, with the tree trunk as one stop.

/** @import { Track } from "./types.js" */
/** @typedef {[x: number, y: number]} Point */

export const WIDTH = 720;
export const HEIGHT = 700;
const COLUMNS = 6;
const [LEFT, TOP, ACROSS, DOWN] = [72, 190, 115, 115];

/**
 * @param {number} stop
 * @returns {Point}
 */
export function stopAt(stop) {
  const [row, place] = [Math.floor(stop / COLUMNS), stop % COLUMNS];
  const column = row % 2 ? COLUMNS - 1 - place : place;
  return [LEFT + column * ACROSS, TOP + row * DOWN + Math.round(9 * Math.sin(2.1 * stop))];
}

/**
 * @param {Track} track
 * @param {number} space
 * @returns {Point}
 */
export function spaceAt(track, space) {
  return stopAt(space < track.bank ? space : space + 1);
}

/**
 * @param {number} number A ghost's, from 1.
 * @returns {Point} Its place in the corner.
 */
export function cornerAt(number) {
  return [494 + 74 * number, 112];
}

/**
 * Figures on one space stand side by side, and in two rows if they are many.
 * @param {Point} middle
 * @param {number} place
 * @param {number} count
 * @returns {{at: Point, scale: number}}
 */
export function among([x, y], place, count) {
  const back = count > 2 ? Math.floor(count / 2) : 0;
  const [index, abreast] = place < back ? [place, back] : [place - back, count - back];
  const scale = count > 4 ? 0.72 : count > 1 ? 0.86 : 1;
  const gap = Math.min(54, 124 / abreast);
  const rise = back ? (place < back ? -24 : 16) : 0;
  return { at: [x + (index - (abreast - 1) / 2) * gap, y + rise], scale };
}
