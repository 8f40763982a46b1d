// Signs in, and shows each state that the server sends. The page knows no rules.

/** @import { Message, Request, Send, State } from "./types.js" */
import { loadArt } from "./art.js";
import { setServerTime, startClocks } from "./clock.js";
import { mayMove, pause } from "./dom.js";
import { signIn } from "./key.js";
import { confirmed, hasAlert, showAlert, showStatus } from "./panel.js";
import { Screen } from "./screen.js";
import { Socket } from "./socket.js";
import { guardTaps, noteAnswer } from "./taps.js";
import { setWords, word } from "./words.js";

const RETRY_MS = 2000;
/** If more states than this are waiting, the page catches up without animation. */
const MOST_ANIMATED = 12;

const screen = new Screen(send);
const { classList } = document.body;
/** @type {Socket} */
let socket;
/** @type {State[]} Those that wait for an animation to end. */
const waiting = [];
/** Resolves once every state so far has been shown. */
let caughtUp = Promise.resolve();
/** @type {Request | null} The one that has not been answered yet. */
let sending = null;

/**
 * Requests go one at a time, so that none is made from a state that is out of date.
 * A mark changes nothing in the game, so it holds nothing up.
 * @type {Send}
 */
async function send(request, question) {
  const { table } = screen;
  const exclusive = request.type !== "mark";
  if (!table || refuseOffline(request) || (exclusive && refuseWhileSending(request))) return;
  if (question && (!(await confirmed(question)) || refuseOffline(request))) return;
  if (exclusive) setSending(request);
  const refused = await socket.request(request, table);
  await caughtUp;
  if (exclusive) {
    setSending(null);
    noteAnswer();
  }
  if (refused && !refused.final) showAlert(refused.text);
}

/**
 * @param {Request | null} request
 * @returns {void}
 */
function setSending(request) {
  sending = request;
  classList.toggle("sending", request !== null);
}

/**
 * Refuses a request while one is unanswered, and says so unless it is the same: a double tap.
 * @param {Request} request
 * @returns {boolean} Whether it was refused.
 */
function refuseWhileSending(request) {
  if (sending && JSON.stringify(sending) !== JSON.stringify(request)) showAlert(word("busy"));
  return sending !== null;
}

/**
 * Refuses a wish, such as to resign, while offline: it could arrive when the game has changed.
 * A move may wait for the connection, because it counts only for its own turn.
 * @param {Request} request
 * @returns {boolean} Whether it was refused.
 */
function refuseOffline(request) {
  const refused = request.type === "ask" && classList.contains("offline");
  if (refused) showAlert(word("unsent"), true);
  return refused;
}

/**
 * @param {Message} message
 * @returns {void}
 */
function receive(message) {
  if (message.type === "state") {
    goOnline();
    waiting.push(message);
    // A state that fails to show must not hold up those after it.
    caughtUp = caughtUp.then(showNext).catch(reportError);
  } else if (message.type === "words") {
    setWords(message);
  } else if (message.type === "pong") {
    setServerTime(message.now);
  } else if (message.type === "refused") {
    if (message.final) end(message.text);
    else showAlert(message.text);
  }
}

/** @returns {Promise<void>} */
async function showNext() {
  const state = waiting.shift();
  if (state) await screen.show(state, mayMove() && waiting.length < MOST_ANIMATED);
}

/** @returns {void} */
function goOffline() {
  if (!classList.contains("offline") || !hasAlert()) showAlert(word("offline"), true);
  classList.add("offline");
}

/** @returns {void} */
function goOnline() {
  if (classList.contains("offline")) showAlert("");
  classList.remove("offline");
}

/**
 * @param {string} why
 * @returns {void}
 */
function end(why) {
  waiting.length = 0;
  classList.remove("offline");
  screen.end(why);
}

/** @returns {Promise<void>} */
async function start() {
  try {
    setWords(await (await fetch("words")).json());
    showStatus(word("connecting"));
    await loadArt();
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
guardTaps();
startClocks();
await start();
