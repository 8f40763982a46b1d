// Signs in, and shows each state that the server sends. The page knows no rules.

/** @import { GameView, Message, Send, State } from "./types.js" */
import { setServerTime, startClocks } from "./clock.js";
import { byId, html, mayMove, pause } from "./dom.js";
import { GeisterView } from "./geister/view.js";
import { WoodView } from "./geisterwaeldchen/view.js";
import { signIn } from "./key.js";
import { confirmed, nameplate, showAlert, showPanel, showStatus } from "./panel.js";
import { Socket } from "./socket.js";
import { setWords, word } from "./words.js";

/** @type {Record<string, new (state: State<any>, send: Send) => GameView<any>>} */
const VIEWS = { geister: GeisterView, geisterwaeldchen: WoodView };
const RETRY_MS = 2000;
const MOST_ANIMATED = 12;

/** @type {Socket} */
let socket;
/** @type {{state: State, view: GameView | null} | null} */
let shown = null;
/** @type {State[]} The first is being shown. */
const queue = [];
let showing = Promise.resolve();

/** @type {Send} */
async function send(request, question) {
  const { classList } = document.body;
  const table = shown?.state.table;
  if (!table || classList.contains("sending")) return;
  if (question && !(await confirmed(question))) return;
  classList.add("sending");
  const refused = await socket.request(request, table);
  await showing;
  classList.remove("sending");
  if (refused && !refused.final) showAlert(refused.text);
}

/**
 * @param {Message} message
 * @returns {void}
 */
function receive(message) {
  if (message.type === "state") {
    if (document.body.classList.contains("offline")) showAlert("");
    document.body.classList.remove("offline");
    if (queue.push(message) === 1) showing = showQueue();
  } else if (message.type === "words") {
    setWords(message);
    shown = null;
  } else if (message.type === "pong") {
    setServerTime(message.now);
  } else if (message.type === "refused") {
    if (message.final) end(message.text);
    else showAlert(message.text);
  }
}

/** @returns {Promise<void>} */
async function showQueue() {
  while (queue.length) {
    await show(queue[0], mayMove() && queue.length <= MOST_ANIMATED);
    queue.shift();
  }
}

/**
 * @param {State} state
 * @param {boolean} animated
 * @returns {Promise<void>}
 */
async function show(state, animated) {
  const kept = shown?.state.table === state.table ? shown.view : null;
  if (!kept) clear();
  const view = kept ?? (state.board ? new VIEWS[state.game](state, send) : null);
  shown = { state, view };
  document.body.dataset.game = view ? state.game : "";
  if (view) {
    await view.show(state, animated && view === kept);
  } else {
    const seats = state.players.map((player) => html("li", {}, ...nameplate(player)));
    byId("stage").append(html("ul", { class: "lobby" }, ...seats));
  }
  if (queue.length) showPanel(state, send);
}

/** @returns {void} */
function clear() {
  for (const id of ["stage", "side"]) byId(id).replaceChildren();
}

/** @returns {void} */
function goOffline() {
  document.body.classList.add("offline");
  showAlert(word("offline"), true);
}

/**
 * Takes the game off the page, since its viewer may no longer see it.
 * @param {string} why
 * @returns {void}
 */
function end(why) {
  queue.length = 0;
  shown = null;
  clear();
  for (const id of ["buttons", "ways-out"]) byId(id).replaceChildren();
  byId("guide").hidden = true;
  byId("status").className = "";
  document.body.className = document.body.dataset.game = "";
  document.title = byId("title").textContent;
  showAlert("");
  showStatus(why);
}

/** @returns {Promise<void>} */
async function start() {
  try {
    setWords(await (await fetch("words")).json());
    showStatus(word("connecting"));
    const key = await signIn();
    if (typeof key === "string") socket = new Socket(key, receive, goOffline);
    else end(key.text);
  } catch {
    goOffline();
    await pause(RETRY_MS);
    await start();
  }
}

// A new link that is opened in this tab differs only in its fragment, and would load nothing.
addEventListener("hashchange", () => location.reload());
startClocks();
await start();
