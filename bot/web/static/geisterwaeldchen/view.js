// Geisterwäldchen's board. It keeps no history, since remembering is the game.

/** @import { Player, Send, State } from "../types.js" */
/** @import { Board, Choice } from "./types.js" */
import { byId, html, picture, svg } from "../dom.js";
import { nameplate } from "../panel.js";
import { word } from "../words.js";
import { Die } from "./die.js";
import { Figures } from "./figures.js";
import { HEIGHT, WIDTH } from "./layout.js";
import { scenery } from "./scenery.js";

export class WoodView {
  #send;
  #rolledIn;
  #wood = svg("svg", { class: "wood", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img" });
  #figures = new Figures();
  #die = new Die();
  #choices = html("div", { class: "choices" });
  #seats = html("ul", { class: "seats" });

  /**
   * @param {State<Board>} state
   * @param {Send} send
   */
  constructor({ board }, send) {
    this.#send = send;
    this.#rolledIn = board.rolledIn;
    this.#wood.append(...scenery(board.track), this.#figures.element);
    byId("stage").append(this.#wood);
    // The die has a place of its own, so a second tap on it cannot land on a choice.
    byId("side").append(html("div", { class: "tray" }, this.#die.element, this.#choices));
    byId("side").append(this.#seats);
  }

  /**
   * @param {State<Board>} state
   * @param {boolean} animated
   * @returns {Promise<void>}
   */
  async show({ board, players, over }, animated) {
    const rolled = board.rolledIn !== null && board.rolledIn !== this.#rolledIn;
    this.#rolledIn = board.rolledIn;
    if (animated) this.#offer({ ...board, roll: null, choices: [] });
    this.#die.element.hidden = over;
    await this.#die.show(board.face, animated && rolled);
    await this.#figures.show(board, animated);
    this.#wood.ariaLabel = board.position;
    this.#seats.replaceChildren(...players.map((one, seat) => seatOf(one, board.seats[seat])));
    this.#offer(board);
  }

  /** @returns {HTMLElement} */
  get focusTarget() {
    return this.#die.element;
  }

  /**
   * @param {Board} board
   * @returns {void}
   */
  #offer({ roll, choices }) {
    this.#die.offer(roll, this.#send);
    this.#figures.offer(choices, this.#send);
    this.#choices.replaceChildren(...choices.map((choice) => this.#button(choice)));
  }

  /**
   * @param {Choice} choice
   * @returns {HTMLElement}
   */
  #button({ piece, label, leads, request }) {
    const figure = Number(piece) ? picture("sheet") : picture(piece, "awake");
    const name = leads ? `${label} ${leads}` : label;
    const button = html("button", { type: "button", "aria-label": name }, figure);
    button.append(html("span", {}, leads ?? label));
    button.onclick = () => this.#send(request);
    return button;
  }
}

/**
 * @param {Player} player
 * @param {Board["seats"][number]} seat
 * @returns {HTMLElement}
 */
function seatOf(player, { child, name, joker }) {
  /** @type {(label: string, ...layers: string[]) => HTMLElement} */
  const icon = (label, ...layers) =>
    html("span", { class: "icon", role: "img", "aria-label": label }, picture(...layers));
  const parts = [icon(name, child, "awake"), ...nameplate(player)];
  if (joker) parts.push(icon(word("joker"), "joker"));
  return html("li", { class: player.onTurn ? "on-turn" : "" }, ...parts);
}
