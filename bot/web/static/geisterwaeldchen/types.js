// Geisterwäldchen's part of a state, as `bot/web/geisterwaeldchen.py` makes it.

/** @import { Request } from "../types.js" */

/**
 * The tower is space 0, and the tree trunk lies before `bank`.
 * @typedef {{bank: number, sun: number, goal: number}} Track
 */

/**
 * @typedef {object} Choice
 * @property {string} piece A child's colour, or a ghost's number.
 * @property {string} label
 * @property {Request} request
 * @property {string} [leads] Where the child would get to, in words.
 */

/**
 * @typedef {object} Board
 * @property {Track} track
 * @property {number} dwarf
 * @property {{child: string, space: number, neutral: boolean}[]} children Those not caught.
 * @property {{number: number, space: number | null, child: string | null, inHand: boolean}[]} ghosts
 *   `child` is told only once the game is over.
 * @property {{child: string, name: string, joker: boolean}[]} seats
 * @property {number | "ghost" | null} face
 * @property {number | null} rolledIn The turn of the latest roll.
 * @property {string} position All of it in words.
 * @property {Request | null} roll
 * @property {Choice[]} choices
 */

export {};
