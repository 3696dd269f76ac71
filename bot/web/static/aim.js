// Keeps the bot told of the ghost: a preview when it rests, and a pointer for teammates as it moves.
/** @import { Connection } from "./connection.js" */
/** @import { Ghost } from "./ghost.js" */

const REST = 160, POINT_EVERY = 125;

export class Aim {
	/** The ghost has moved since the screen was made. */
	ahead = false;
	#asked = "";
	#pointed = "";
	#resting = 0;
	#pointing = 0;
	/** @type {GameScreen | undefined} */
	#screen;

	/** @param {Ghost} ghost @param {Connection} connection */
	constructor(ghost, connection) {
		this.ghost = ghost;
		this.connection = connection;
	}

	get describesGhost() {
		return !this.ahead && (!this.#screen?.aim || !this.ghost.move || this.#screen.aim === this.ghost.move);
	}

	moved() {
		this.ahead = Boolean(this.ghost.move);
		clearTimeout(this.#resting);
		this.#resting = setTimeout(() => {
			this.#resting = 0;
			this.ask();
		}, REST);
		this.#point();
	}

	ask() {
		const screen = this.#screen;
		if (!this.ahead || this.#resting || !screen?.stamp || !this.connection.idle) return;
		this.#asked = this.ghost.move;
		this.connection.request({ type: "act", stamp: screen.stamp, act: `go:${this.#asked}${screen.extra}` }, "look");
	}

	answered() {
		if (this.#asked === this.ghost.move) this.ahead = false;
	}

	/** @param {GameScreen} screen @param {boolean} requested It answers a button, such as Hint. */
	update(screen, requested) {
		const { ghost } = this, old = this.#screen, held = ghost.move;
		const renewed = screen.placing !== old?.placing || screen.stamp?.[1] !== old?.stamp?.[1];
		this.#screen = screen;
		if (renewed) ghost.renew(screen.placing ?? { places: [], pieces: [] }, this.ahead && requested);
		if (!ghost.move) this.ahead = false;
		if (!this.ahead && (requested || !ghost.move || screen.aim !== old?.aim)) ghost.take(screen.aim);
		if (renewed && ghost.move && ghost.move === held && !screen.aim) this.ahead = true;
		if (renewed && this.#pointed) this.#pointed = "?"; // a new socket or position: say it again
		this.#point();
	}

	#point() {
		if (this.#pointing) return;
		this.#pointing = setTimeout(() => {
			const move = this.#screen?.uses[this.ghost.index]?.[1] ? this.ghost.move : "";
			this.#pointing = 0;
			if (move === this.#pointed) return;
			this.connection.point((this.#pointed = move));
		}, POINT_EVERY);
	}
}
