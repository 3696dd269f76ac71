// Going through a finished game. However fast the slider moves, one position is asked for at a time.
/** @import { Connection } from "./connection.js" */
/** @import { Screen } from "./messages" */
import { byId } from "./dom.js";

export class Slider {
  #range = /** @type {HTMLInputElement} */ (byId("range"));
  #moved = false;

  /** @param {Connection} connection */
  constructor(connection) {
    this.connection = connection;
    this.#range.oninput = () => this.#slide(0);
    byId("earlier").onclick = () => this.#slide(-1);
    byId("later").onclick = () => this.#slide(1);
  }

  /** @param {Screen} screen */
  update({ slider }) {
    byId("slider").hidden = !slider;
    if (!slider) return;
    this.#range.max = String(slider.turns);
    if (!this.#moved && this.connection.idle) this.#range.valueAsNumber = slider.turn;
    this.#label();
  }

  ask() {
    if (!this.#moved || !this.connection.idle) return;
    this.#moved = false;
    this.connection.request({ type: "at", turn: this.#range.valueAsNumber }, "look");
  }

  /** @param {number} by */
  #slide(by) {
    this.#range.valueAsNumber += by;
    this.#moved = true;
    this.#label();
    this.ask();
  }

  #label() {
    const { value, max } = this.#range;
    byId("moment").textContent = this.#range.ariaValueText = value === "0" ? "The start" : `Turn ${value} of ${max}`;
  }
}
