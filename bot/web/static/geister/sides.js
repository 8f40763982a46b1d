// The bar above and below the board: a player, their clock, and the ghosts that they have lost.

/** @import { Player } from "../types.js" */
/** @import { Board } from "./types.js" */
import { html, picture } from "../dom.js";
import { nameplate } from "../panel.js";
import { word } from "../words.js";
import { portrait } from "./pieces.js";

/**
 * @param {HTMLElement} bar
 * @param {number} seat
 * @param {Player} player
 * @param {Board} board
 * @returns {void}
 */
export function showSide(bar, seat, player, board) {
  const lost = board.ghosts.filter((ghost) => ghost.seat === seat && ghost.square === null);
  const told = `${word("lost")}: ${lost.map(({ name }) => name).join(", ") || 0}`;
  const rows = ["good", "bad"].map((kind) => {
    const count = lost.filter((ghost) => ghost.kind === kind).length;
    const graves = Array.from({ length: board.ofAKind }, (_, place) =>
      place < count ? portrait({ kind }) : picture(`grave-${kind}`),
    );
    return html("span", {}, ...graves);
  });
  bar.className = `side seat-${seat}${player.onTurn ? " on-turn" : ""}`;
  bar.replaceChildren(
    html("span", { class: "player" }, ...nameplate(player)),
    html("span", { class: "graveyard", role: "img", "aria-label": told }, ...rows),
  );
}
