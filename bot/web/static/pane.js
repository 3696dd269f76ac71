// One picture, with its regions.
import { Camera } from "./camera.js";
import { button, keyed, make, makeSvg } from "./dom.js";
import { ARROWS, bounds, lay, least, middle, path, travel } from "./geometry.js";
import { show } from "./pictures.js";

const MISSING = "This picture is missing. “In words” has what it shows.";

/** @param {Region} region */
const extent = (region) => bounds(region.shapes.flat());

export class PaneView {
	/** @type {[SVGPathElement, Region][]} */
	#regions = [];
	#picture = make("div", "picture");
	#svg = makeSvg("svg");
	#title = make("h2");
	/** Where the picture now shown lies: the last one stays until the next has come. @type {Box | undefined} */
	#shownAt;
	sheet = make("div", "sheet", this.#picture, this.#svg);
	view = make("div", "view", this.sheet);
	element = make("section", "pane", this.#title, this.view);
	/** Takes a tap on a map, and says whether the region under it should keep quiet. @type {(at: Point, onRegion: boolean) => boolean} */
	onTap = () => false;

	/** @param {Pane} pane @param {(region?: Region, shape?: Element) => void} choose */
	constructor(pane, choose) {
		this.pane = pane;
		this.choose = choose;
		this.#svg.role = "group";
		this.#svg.onkeydown = (event) => this.#key(event);
		this.view.onclick = ({ target, detail }) => {
			const [shape, region] = this.#regions.find(([each]) => each === target) ?? [];
			if (!this.camera || (region && !detail)) choose(region, shape);
		};
		if (!pane.box) return;
		const camera = (this.camera = new Camera(this.view, this.sheet));
		camera.onTap = (at) => {
			const [shape, region] = this.#regions.findLast(([each]) => each.isPointInFill(new DOMPoint(...at))) ?? [];
			choose(!region?.act && this.onTap(at, Boolean(region)) ? undefined : region, shape);
		};
		this.element.classList.add("map");
		this.element.onkeydown = (event) => {
			if (!event.ctrlKey && !event.metaKey && camera.press(event)) event.preventDefault();
		};
		this.view.tabIndex = 0;
		this.view.role = "application";
		this.view.setAttribute("aria-describedby", "keys");
		this.element.append(button("Fit", () => camera.fit(), "fit"));
	}

	/** @returns {Box} */
	get frame() {
		const { box, image, regions } = this.pane;
		return box ?? (image ? [0, 0, ...image.size] : bounds([[0, 0], [400, 100], ...regions.flatMap(({ shapes }) => shapes.flat())]));
	}

	/** A pane that is out of sight fetches no picture. @param {Pane} pane @param {boolean} visible */
	update(pane, visible) {
		const changed = pane !== this.pane || !this.#regions.length;
		this.pane = pane;
		this.element.hidden = !visible;
		if (!visible) return void (this.#regions = []);
		const frame = this.frame;
		this.#title.textContent = this.element.ariaLabel = pane.title;
		this.view.style.background = pane.ground;
		if (this.camera) {
			this.view.ariaLabel = pane.title;
			this.camera.frame(frame, pane.image?.size[0] ?? frame[2]);
			lay(this.#picture, this.#shownAt ?? frame, frame);
		} else this.sheet.style.setProperty("--shape", String(frame[2] / frame[3]));
		show(this.#picture, pane.image, MISSING, () => lay(this.#picture, (this.#shownAt = frame), this.camera ? this.frame : frame));
		if (changed) this.#mark();
	}

	#mark() {
		this.#svg.setAttribute("viewBox", this.frame.join(" "));
		this.#svg.ariaLabel = `In ${this.pane.title}`;
		this.#regions = keyed(this.#svg, this.pane.regions, ({ label }) => label, () => makeSvg("path"));
		for (const [shape, region] of this.#regions) {
			const tip = makeSvg("title");
			tip.textContent = [region.label, region.note, region.warning].filter(Boolean).join(". ");
			shape.replaceChildren(tip);
			shape.role = "button";
			shape.setAttribute("d", path(region.shapes));
			shape.classList.toggle("open", Boolean(region.act));
			shape.classList.toggle("risky", Boolean(region.warning));
		}
		const focused = this.#regions.find(([shape]) => shape === document.activeElement);
		this.#rove((focused ?? this.#regions.find(([, { act }]) => act) ?? this.#regions[0])?.[0]);
	}

	/** The regions are one stop for the Tab key. @param {Element | undefined} stop */
	#rove(stop) {
		for (const [shape] of this.#regions) shape.tabIndex = shape === stop ? 0 : -1;
	}

	/** Left and right go in order; up and down by the picture. @param {KeyboardEvent} event */
	#key(event) {
		const regions = this.#regions, index = regions.findIndex(([shape]) => shape === event.target);
		const way = event.shiftKey ? undefined : ARROWS[event.key];
		if (index < 0 || !(way || event.key === "Enter" || event.key === " ")) return;
		event.preventDefault();
		const [shape, region] = regions[index], from = middle(extent(region));
		if (!way) return event.repeat ? undefined : this.choose(region, shape);
		const next = way[0]
			? regions.at((index + way[0]) % regions.length)
			: least(regions, ([, other]) => travel(from, middle(extent(other)), way));
		if (!next) return;
		this.#rove(next[0]);
		this.camera?.reveal(extent(next[1]));
		next[0].focus();
	}
}
