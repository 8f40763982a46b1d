// The connection to the server. It comes back by itself, and sends again what was not answered.

/** @import { Message, Refused, Request } from "./types.js" */
import { randomId } from "./random.js";

const PING_MS = 15_000;
const PATIENCE_MS = 5000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

export class Socket {
  #key;
  #onMessage;
  #onLoss;
  /** @type {WebSocket | null} */
  #socket = null;
  #signedIn = false;
  #retryMs = FIRST_RETRY_MS;
  /** @type {number | undefined} The one timer: for the next ping, a retry or a timeout. */
  #timer;
  #ended = false;
  /** @type {Map<string, {text: string, settle: (refused?: Refused) => void}>} */
  #unanswered = new Map();

  /**
   * @param {string} key
   * @param {(message: Message) => void} onMessage Gets all but the answers to requests.
   * @param {() => void} onLoss
   */
  constructor(key, onMessage, onLoss) {
    this.#key = key;
    this.#onMessage = onMessage;
    this.#onLoss = onLoss;
    // A phone that wakes up may hold a socket that only seems open.
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
    addEventListener("online", () => this.#check());
    addEventListener("offline", () => this.#check());
    this.#connect();
  }

  /**
   * @param {Request} request
   * @param {string} table
   * @returns {Promise<Refused | undefined>} Nothing, if it has been committed.
   */
  request(request, table) {
    const id = randomId();
    const text = JSON.stringify({ ...request, id, table });
    return new Promise((settle) => {
      this.#unanswered.set(id, { text, settle });
      if (this.#signedIn) this.#send(text);
    });
  }

  /** @returns {void} */
  #connect() {
    const url = new URL("socket", document.baseURI);
    url.protocol = url.protocol.replace("http", "ws");
    this.#socket = new WebSocket(url);
    this.#socket.onopen = () => this.#send(JSON.stringify({ type: "hello", key: this.#key }));
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onclose = () => this.#lose();
    this.#after(PATIENCE_MS, () => this.#lose());
  }

  /**
   * @param {Message} message
   * @returns {void}
   */
  #receive(message) {
    this.#after(PING_MS, () => this.#check());
    if (message.type === "done" || (message.type === "refused" && message.id)) {
      const id = message.id ?? "";
      this.#unanswered.get(id)?.settle(message.type === "done" ? undefined : message);
      this.#unanswered.delete(id);
      return;
    }
    if (message.type === "refused") {
      this.#ended = message.final;
      this.#retryMs = LONGEST_RETRY_MS;
      // Sent again, the request that was at fault would close the next socket too.
      for (const { settle } of this.#unanswered.values()) settle(message);
      this.#unanswered.clear();
    } else if (message.type === "state" && !this.#signedIn) {
      this.#signedIn = true;
      this.#retryMs = FIRST_RETRY_MS;
      for (const { text } of this.#unanswered.values()) this.#send(text);
    }
    this.#onMessage(message);
  }

  /**
   * @param {string} text
   * @returns {void}
   */
  #send(text) {
    this.#socket?.send(text);
    this.#after(PATIENCE_MS, () => this.#lose());
  }

  /** @returns {void} */
  #check() {
    if (this.#signedIn) this.#send(JSON.stringify({ type: "ping" }));
    else if (!this.#socket && !this.#ended) this.#connect();
  }

  /** @returns {void} */
  #lose() {
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#signedIn = false;
    if (this.#ended) return;
    this.#onLoss();
    // Spread out, so that a restarted server is not met by all its pages at once.
    this.#after(this.#retryMs * (0.5 + Math.random()), () => this.#connect());
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} then
   * @returns {void}
   */
  #after(milliseconds, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, milliseconds);
  }
}
