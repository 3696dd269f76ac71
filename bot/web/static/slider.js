// Going through a finished game. A position is asked for when the slider rests, one at a time.
/** @import { Connection } from "./connection.js" */
import { byId } from "./dom.js";

export class Slider {
	#range = /** @type {HTMLInputElement} */ (byId("range"));
	#moved = false;
	#resting = 0;

	/** @param {Connection} connection */
	constructor(connection) {
		this.connection = connection;
		this.#range.oninput = () => this.#slide(0);
		byId("earlier").onclick = () => this.#slide(-1);
		byId("later").onclick = () => this.#slide(1);
	}

	/** @param {GameScreen} screen */
	update({ slider }) {
		byId("slider").hidden = !slider;
		if (!slider) return;
		this.#range.max = String(slider.turns);
		if (!this.#moved && this.connection.idle) this.#range.valueAsNumber = slider.turn;
		this.#label();
	}

	ask() {
		if (!this.#moved || this.#resting || !this.connection.idle) return;
		this.#moved = false;
		this.connection.request({ type: "at", turn: this.#range.valueAsNumber }, "look");
	}

	/** @param {number} by */
	#slide(by) {
		this.#range.valueAsNumber += by;
		this.#moved = true;
		this.#label();
		clearTimeout(this.#resting);
		this.#resting = setTimeout(() => ((this.#resting = 0), this.ask()), 100);
	}

	#label() {
		const { value, max } = this.#range;
		byId("moment").textContent = this.#range.ariaValueText = value === "0" ? "The start" : `Turn ${value} of ${max}`;
	}
}
