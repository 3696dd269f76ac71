// The panes: one at a time under tabs, or all together on a wide screen.
import { byId, keyed, make, paragraphs } from "./dom.js";
import { ARROWS } from "./geometry.js";
import { PaneView } from "./pane.js";

const wide = matchMedia("(min-width: 1000px) and (min-height: 560px)");

export class Panes {
	/** @type {PaneView[]} */
	views = [];
	/** @type {Pane[]} */
	#panes = [];
	#open = "";
	#focus = "";

	/** @param {PaneView["choose"]} choose */
	constructor(choose) {
		this.choose = choose;
		wide.onchange = () => this.#draw();
		byId("tabs").onkeydown = ({ key }) => {
			const by = ARROWS[key]?.[0], index = this.#panes.findIndex((pane) => pane.key === this.#open);
			if (!by) return;
			const next = (index + by + this.#panes.length) % this.#panes.length;
			this.open(this.#panes[next].key);
			/** @type {HTMLElement} */ (byId("tabs").children[next]).focus();
		};
	}

	/** The panes that will be in sight on this screen. @param {GameScreen} screen */
	wanted(screen) {
		return screen.panes.filter(({ key }) => wide.matches || key === this.#next(screen));
	}

	/** @param {GameScreen} screen */
	#next({ panes, focus }) {
		const keys = panes.map(({ key }) => key);
		return [focus === this.#focus ? "" : focus, this.#open, focus].find((key) => keys.includes(key)) ?? keys[0];
	}

	/** @param {GameScreen} screen */
	update(screen) {
		const before = this.#open;
		this.#open = this.#next(screen);
		[this.#panes, this.#focus] = [screen.panes, screen.focus];
		this.#draw();
		if (before !== this.#open) this.#scroll();
		byId("twin-texts").replaceChildren(...screen.panes.flatMap(({ title, text }) => [make("h2", "", title), ...paragraphs(text)]));
	}

	/** @param {string} key */
	open(key) {
		if (key === this.#open) return;
		this.#open = key;
		this.choose();
		this.#draw();
		this.#scroll();
	}

	#scroll() {
		this.views.find(({ pane }) => pane.key === this.#open)?.element.scrollIntoView({ block: "nearest" });
		document.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest", inline: "center" });
	}

	#draw() {
		const panes = this.#panes, old = this.views;
		this.views = panes.map(
			(pane) => old.find((view) => view.pane.key === pane.key && !view.camera === !pane.box) ?? new PaneView(pane, this.choose),
		);
		keyed(byId("panes"), this.views, ({ pane }) => `${pane.key} ${!pane.box}`, ({ element }) => element);
		byId("tabs").hidden = wide.matches || panes.length < 2;
		for (const [tab, { key, title, regions }] of keyed(byId("tabs"), panes, (pane) => pane.key, () => make("button"))) {
			tab.role = "tab";
			tab.textContent = title;
			tab.ariaSelected = String(key === this.#open);
			tab.tabIndex = key === this.#open ? 0 : -1;
			tab.classList.toggle("open", regions.some(({ act }) => act));
			tab.onclick = () => this.open(key);
		}
		document.body.classList.toggle("has-map", panes.some(({ box }) => box));
		this.views.forEach((view, index) => view.update(panes[index], wide.matches || panes[index].key === this.#open));
	}
}
