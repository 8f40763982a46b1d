// A state on the page: the lobby or the game's own view, and the panel beside it.

/** @import { GameView, Send, State } from "./types.js" */
import { byId, html } from "./dom.js";
import { GeisterView } from "./geister/view.js";
import { WoodView } from "./geisterwaeldchen/view.js";
import { clearPanel, dropQuestion, nameplate, showPanel } from "./panel.js";

/** @type {Record<string, new (state: State<any>, send: Send) => GameView<any>>} */
const VIEWS = { geister: GeisterView, geisterwaeldchen: WoodView };

export class Screen {
  #send;
  /** @type {{state: State, language: string, view: GameView | null} | null} */
  #shown = null;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
  }

  /** @returns {string | undefined} */
  get table() {
    return this.#shown?.state.table;
  }

  /**
   * @param {State} state
   * @param {boolean} animated
   * @returns {Promise<void>}
   */
  async show(state, animated) {
    const [before, focused] = [this.#shown, document.activeElement];
    const language = document.documentElement.lang;
    const sameSeat = before?.state.table === state.table && before.state.seat === state.seat;
    const kept = sameSeat && before.language === language ? before.view : null;
    if (!kept || state.over !== before?.state.over) dropQuestion();
    const view = kept ?? this.#build(state);
    this.#shown = { state, language, view };
    await view?.show(state, animated && view === kept);
    if (!this.#shown) return;
    showPanel(state, this.#send);
    // The keyboard goes on from the game, if the button that it was on has gone.
    if (focused && hasTakenFocusAway(focused)) {
      (view && !state.over ? view.focusTarget : byId("status")).focus({ preventScroll: true });
    }
  }

  /**
   * Takes the game off the page, since its viewer may no longer see it.
   * @param {string} why
   * @returns {void}
   */
  end(why) {
    this.#shown = null;
    clearStage("");
    clearPanel(why);
  }

  /**
   * @param {State} state
   * @returns {GameView | null} None for a lobby.
   */
  #build(state) {
    clearStage(state.board ? state.game : "");
    if (state.board) return new VIEWS[state.game](state, this.#send);
    const seats = state.players.map((player) => html("li", {}, ...nameplate(player)));
    byId("stage").append(html("ul", { class: "lobby" }, ...seats));
    return null;
  }
}

/**
 * @param {string} game For which the style sheets lay out the page.
 * @returns {void}
 */
function clearStage(game) {
  for (const id of ["stage", "steps", "side"]) byId(id).replaceChildren();
  document.body.dataset.game = game;
}

/**
 * @param {Element} element One that had the focus.
 * @returns {boolean}
 */
function hasTakenFocusAway(element) {
  const { activeElement, body } = document;
  return !element.getClientRects().length && (activeElement === body || activeElement === element);
}
