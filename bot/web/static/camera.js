// Which part of a map is in sight, and the fingers, wheel and keys that change that.
import { ARROWS, clamp, distance, middle } from "./geometry.js";

const SLOP = 8, MARGIN = 8, CLOSEST_FIT = 0.8, CLOSEST = 2.5;

export class Camera {
	/** Pixels to a unit. */
	scale = 1;
	/** Where the map's origin is in the window. @type {Point} */
	#origin = [0, 0];
	/** @type {Box} */
	#box = [0, 0, 1, 1];
	/** The scale at which the picture has its own size. */
	#natural = 1;
	#steered = false;
	/** @type {Map<number, Point>} */
	#fingers = new Map();
	/** @type {Point | null} */
	#tapAt = null;
	/** @type {((to: Point) => void) | undefined} */
	#drag;
	/** @type {(at: Point) => void} */
	onTap = () => {};
	/** Gives what to do with a drag that starts here, unless it should pan. @type {(at: Point) => ((to: Point) => void) | undefined} */
	onGrab = () => undefined;

	/** @param {HTMLElement} view @param {HTMLElement} sheet */
	constructor(view, sheet) {
		this.view = view;
		this.sheet = sheet;
		view.onpointerdown = (event) => this.#down(event);
		view.onpointermove = (event) => this.#move(event);
		view.onpointerup = view.onpointercancel = (event) => this.#up(event);
		view.onwheel = (event) => {
			event.preventDefault();
			this.zoom(Math.exp(-clamp(event.deltaY * (event.ctrlKey ? 5 : 1), -150, 150) / 500), this.#local(event));
		};
		new ResizeObserver(() => view.clientWidth && (this.#steered ? this.#apply() : this.fit())).observe(view);
	}

	/** The view stays put, unless nobody has steered it and the map has outgrown it. @param {Box} box @param {number} pixels */
	frame(box, pixels) {
		[this.#box, this.#natural] = [box, pixels / box[2]];
		if (!this.#steered && this.#overflow(box).some((over) => Math.abs(over) > MARGIN)) this.fit();
		else this.#apply();
	}

	get #fitting() {
		const across = (this.view.clientWidth - MARGIN) / this.#box[2], down = (this.view.clientHeight - MARGIN) / this.#box[3];
		return Math.max(0.001, Math.min(across, down, CLOSEST_FIT * this.#natural));
	}

	fit() {
		const [x, y] = middle(this.#box), scale = (this.scale = this.#fitting);
		this.#origin = [this.view.clientWidth / 2 - x * scale, this.view.clientHeight / 2 - y * scale];
		this.#steered = false;
		this.#apply();
	}

	/** @param {number} factor @param {Point} about */
	zoom(factor, [x, y] = [this.view.clientWidth / 2, this.view.clientHeight / 2]) {
		const scale = clamp(this.scale * factor, 0.7 * this.#fitting, CLOSEST * this.#natural), by = scale / this.scale - 1;
		this.scale = scale;
		this.#pan((this.#origin[0] - x) * by, (this.#origin[1] - y) * by);
	}

	/** @param {Box} box */
	reveal(box) {
		const [x, y] = this.#overflow(box);
		if (x || y) this.#pan(-x, -y);
	}

	/** Whether the key was the camera's. @param {KeyboardEvent} event */
	press({ key, shiftKey }) {
		const way = shiftKey && ARROWS[key];
		if (way) this.#pan(-60 * way[0], -60 * way[1]);
		else if (key === "+" || key === "=") this.zoom(1.4);
		else if (key === "-") this.zoom(1 / 1.4);
		else if (key === "0") this.fit();
		else return false;
		return true;
	}

	/** @param {MouseEvent} event @returns {Point} */
	unitsAt(event) {
		const [x, y] = this.#local(event);
		return [(x - this.#origin[0]) / this.scale, (y - this.#origin[1]) / this.scale];
	}

	/** @param {MouseEvent} event @returns {Point} */
	#local({ clientX, clientY }) {
		const { left, top } = this.view.getBoundingClientRect();
		return [clientX - left, clientY - top];
	}

	/** How far a box sticks out, across and down. @param {Box} box */
	#overflow(box) {
		return [this.view.clientWidth, this.view.clientHeight].map((room, axis) => {
			const start = this.#origin[axis] + box[axis] * this.scale;
			return start < 0 ? start : Math.max(0, start + box[axis + 2] * this.scale - room);
		});
	}

	/** Some of the map always stays in sight. @param {number[]} by */
	#pan(...by) {
		[this.view.clientWidth, this.view.clientHeight].forEach((room, axis) => {
			const start = this.#box[axis] * this.scale, end = start + this.#box[axis + 2] * this.scale;
			this.#origin[axis] = clamp(this.#origin[axis] + by[axis], room / 3 - end, (2 * room) / 3 - start);
		});
		this.#steered = true;
		this.#apply();
	}

	#apply() {
		const [left, top, width, height] = this.#box.map((units) => units * this.scale), { style } = this.sheet;
		style.translate = `${this.#origin[0] + left}px ${this.#origin[1] + top}px`;
		style.width = `${width}px`;
		style.height = `${height}px`;
	}

	/** @param {PointerEvent} event */
	#down(event) {
		if (event.button || (event.target instanceof Element && event.target.closest("button"))) return;
		this.view.setPointerCapture(event.pointerId);
		this.#fingers.set(event.pointerId, this.#local(event));
		const alone = this.#fingers.size === 1;
		this.#tapAt = alone ? this.#local(event) : null;
		this.#drag = alone ? this.onGrab(this.unitsAt(event)) : undefined;
	}

	/** @param {PointerEvent} event */
	#move(event) {
		const from = this.#fingers.get(event.pointerId), to = this.#local(event);
		if (!from || (this.#tapAt && distance(this.#tapAt, to) < SLOP)) return;
		this.#tapAt = null;
		this.#fingers.set(event.pointerId, to);
		if (this.#drag) return this.#drag(this.unitsAt(event));
		const other = [...this.#fingers.values()].find((finger) => finger !== to);
		if (other) this.zoom(distance(other, to) / (distance(other, from) || 1), [(from[0] + other[0]) / 2, (from[1] + other[1]) / 2]);
		this.#pan((to[0] - from[0]) / this.#fingers.size, (to[1] - from[1]) / this.#fingers.size);
	}

	/** @param {PointerEvent} event */
	#up(event) {
		if (this.#fingers.delete(event.pointerId) && this.#tapAt && event.type === "pointerup") this.onTap(this.unitsAt(event));
		this.#tapAt = null;
	}
}
