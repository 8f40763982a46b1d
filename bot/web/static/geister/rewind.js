// Earlier positions, from the present one and the moves that everyone has seen.

/** @import { Board } from "./types.js" */

/**
 * @param {Board} board
 * @param {number} step How many of its moves to keep.
 * @returns {Board} One that can only be looked at, unless all are kept.
 */
export function rewound(board, step) {
  if (step >= board.moves.length) return board;
  const squares = new Map(board.ghosts.map((ghost) => [ghost.letter, ghost.square]));
  for (const [letter, from, to, captured] of board.moves.slice(step).reverse()) {
    squares.set(letter, from);
    if (captured) squares.set(captured, to);
  }
  const ghosts = board.ghosts.map((one) => ({ ...one, square: squares.get(one.letter) ?? null }));
  return { ...board, ghosts, moves: board.moves.slice(0, step), escaped: null, choices: [] };
}
