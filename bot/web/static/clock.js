// Clocks that count down by the server's time, however the device's own is set.

import { html, setText } from "./dom.js";

const HOUR = 3600;
const LOW_SECONDS = 20;
let offset = 0;

/**
 * @param {number} now The server's, in seconds.
 * @returns {void}
 */
export function setServerTime(now) {
  offset = now - Date.now() / 1000;
}

/**
 * @param {import("./types.js").Player} player
 * @returns {HTMLElement[]} None, if their time is not limited.
 */
export function clockOf({ deadline, timeLeft }) {
  if (deadline === null && timeLeft === null) return [];
  const clock = html("span", { class: "clock", role: "timer" });
  if (deadline === null) {
    show(clock, timeLeft ?? 0);
  } else {
    clock.dataset.deadline = `${deadline}`;
    tick(clock);
  }
  return [clock];
}

/** @returns {void} */
export function startClocks() {
  setInterval(() => document.querySelectorAll(".clock[data-deadline]").forEach(tick), 200);
}

/**
 * @param {Element} clock
 * @returns {void}
 */
function tick(clock) {
  show(clock, Number(clock.getAttribute("data-deadline")) - Date.now() / 1000 - offset);
}

/**
 * @param {Element} clock
 * @param {number} left In seconds.
 * @returns {void}
 */
function show(clock, left) {
  const seconds = Math.max(0, Math.ceil(left));
  const text =
    seconds > 3 * HOUR
      ? Math.floor(seconds / HOUR).toLocaleString(document.documentElement.lang, {
          style: "unit",
          unit: "hour",
        })
      : `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
  setText(clock, text);
  clock.classList.toggle("low", seconds < LOW_SECONDS);
}
