// The die, which is also the button that rolls it.

/** @import { Request, Send } from "../types.js" */
/** @import { Board } from "./types.js" */
import { html, pause, picture } from "../dom.js";
import { word } from "../words.js";

const TUMBLE = [1, 3, 2, "ghost", 3, 1];
const FACE_MS = 90;
const REST_MS = 350;

export class Die {
  element = html("button", { type: "button", class: "die", "aria-label": word("roll") });

  /**
   * @param {Board["face"]} face
   * @param {boolean} rolling
   * @returns {Promise<void>}
   */
  async show(face, rolling) {
    if (rolling) {
      const turn = { rotate: ["0deg", "360deg"], scale: [1, 1.2, 1] };
      this.element.animate(turn, { duration: TUMBLE.length * FACE_MS, easing: "ease-out" });
      for (const passing of TUMBLE) {
        this.element.replaceChildren(picture(`face-${passing}`));
        await pause(FACE_MS);
      }
    }
    this.element.replaceChildren(picture(`face-${face ?? 3}`));
    if (rolling) await pause(REST_MS);
  }

  /**
   * Sets what a tap sends. The die is never `disabled`, which would cost it the keyboard's focus.
   * @param {Request | null} roll
   * @param {Send} send
   * @returns {void}
   */
  offer(roll, send) {
    this.element.ariaDisabled = `${roll === null}`;
    this.element.onclick = roll && (() => send(roll));
  }
}
