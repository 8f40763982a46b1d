// Geister's part of a state, as `bot/web/geister.py` makes it.

/** @import { Request } from "../types.js" */

/**
 * @typedef {object} Ghost
 * @property {string} letter
 * @property {number} seat
 * @property {string | null} kind Null if the viewer may not know it.
 * @property {string | null} square Null once it is captured.
 * @property {string} name For a screen reader.
 * @property {string} [mark] The viewer's guess.
 * @property {Request} [marking] Changes the mark to the next.
 */

/** @typedef {[letter: string, from: string, to: string, captured: string | null]} Move */
/** @typedef {{from: string, to: string, request: Request, question?: string}} Choice */
/** @typedef {{square: string, at: import("./drag.js").Point}} Drag */

/**
 * @typedef {object} Board
 * @property {number} bottom The seat at the bottom.
 * @property {string[][]} rows The squares as the viewer sees them.
 * @property {{square: string, seat: number, name: string}[]} exits
 * @property {boolean} arranging
 * @property {Ghost[]} ghosts
 * @property {number} ofAKind How many ghosts of each kind a side has.
 * @property {Move[]} moves
 * @property {string | null} escaped The square where a ghost has escaped.
 * @property {Choice[]} choices
 */

/** Where a ghost goes when it steps off the board. */
export const OUT = "out";
