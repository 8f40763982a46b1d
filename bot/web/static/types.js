// The messages between the page and the server. `bot/web/` makes and checks them.

/**
 * Something that the viewer may ask for. It goes back as it came, with an id and the table's.
 * @typedef {{type: "act" | "mark" | "ask"}} Request
 */

/**
 * @typedef {object} Button
 * @property {string} label
 * @property {Request | null} request None if it is what the viewer has chosen already.
 * @property {boolean} primary
 * @property {boolean} repeats A second tap on it does no harm, and counts.
 * @property {boolean} apart It can appear at any time, so it has its own row and moves no other.
 * @property {string} question To be confirmed first, unless it is empty.
 */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {boolean} onTurn
 * @property {boolean} withdrawn
 * @property {boolean} won
 * @property {number | null} timeLeft Seconds on their clock.
 * @property {number | null} deadline When their turn ends, by the server's time.
 * @property {string | null} rating
 */

/**
 * @template [Board=unknown]
 * @typedef {object} State
 * @property {"state"} type
 * @property {string} table
 * @property {string} game
 * @property {string} title
 * @property {number | null} seat The viewer's.
 * @property {number} step
 * @property {boolean} over
 * @property {boolean} awaitsMe
 * @property {string} headline
 * @property {string} news
 * @property {string[]} notices
 * @property {string[]} terms The small print.
 * @property {Player[]} players By seat.
 * @property {Board} board Null in a lobby.
 * @property {Button[]} buttons
 * @property {Button[]} waysOut
 * @property {string[]} guide
 * @property {string[]} options
 */

/**
 * A refusal without an id closes the socket. If it is final, connecting again would not help.
 * @typedef {{type: "refused", id?: string, reason: string, text: string, final: boolean}} Refused
 */

/** @typedef {{type: "words", language: string, words: Record<string, string>}} Words */
/** @typedef {{type: "done", id: string}} Done */
/** @typedef {{type: "pong", now: number}} Pong */
/** @typedef {State | Refused | Words | Done | Pong} Message */

/**
 * Sends a request, after the question if there is one. Resolves once it is settled either way.
 * @typedef {(request: Request, question?: string) => Promise<void>} Send
 */

/**
 * One game's part of the page.
 * @template [Board=unknown]
 * @typedef {object} GameView
 * @property {(state: State<Board>, animated: boolean) => Promise<void>} show
 *   Resolves when the next state may follow.
 * @property {HTMLElement} focusTarget Where playing by keyboard goes on.
 */

export {};
