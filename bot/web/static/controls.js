// A screen's buttons and menus, and the host's tools.
import { button, byId, enable, keyed, make } from "./dom.js";
import { closeDialog, openDialog } from "./notices.js";

/** @param {Control} control */
const caption = ({ emoji, label }) => (emoji ? `${emoji} ${label}` : label);

/** @param {Row} row */
const endsMove = ({ prompt, controls }) =>
	!prompt && controls.some(({ act = "", style }) => style === "success" || /^(confirm|back):/.test(act));

export class Controls {
	/** @type {GameScreen | undefined} */
	#screen;

	/** @param {(control: Control, from: GameScreen) => void} use @param {() => void} signOut */
	constructor(use, signOut) {
		this.use = use;
		byId("more").onclick = () => {
			const screen = this.#screen;
			if (!screen) return;
			const leave = button("Sign out", () => (closeDialog(), signOut()), "entry");
			openDialog("More", [...this.#entries(screen.tools, screen), ...(screen.signed_in ? [leave] : [])]);
		};
	}

	/** The row that ends a move stays in reach. @param {GameScreen} screen @param {boolean} usable */
	draw(screen, usable) {
		this.#screen = screen;
		const ending = screen.placing ? undefined : screen.rows.findLast(endsMove);
		const urged = { prompt: "", controls: screen.tools.filter(({ style = "plain" }) => style !== "plain") };
		this.#fill("rows", [...screen.rows.filter((row) => row !== ending), urged], screen, usable);
		this.#fill("ending", ending ? [ending] : [], screen, usable);
		byId("more").hidden = !screen.tools.length && !screen.signed_in;
	}

	/** @param {string} id @param {Row[]} rows @param {GameScreen} screen @param {boolean} usable */
	#fill(id, rows, screen, usable) {
		/** @type {(Control & {menu?: Control[]})[]} */
		const items = rows.flatMap(({ prompt, controls }) => (prompt ? [{ label: prompt, menu: controls }] : controls));
		for (const [element, item] of keyed(byId(id), items, ({ label }) => label, () => make("button"))) {
			const { menu, label } = item, chosen = menu?.find((entry) => entry.chosen), works = Boolean(menu || item.act || item.tool);
			element.textContent = caption(chosen ?? item);
			element.className = menu ? "menu" : `${item.style ?? ""} ${works ? "" : "off"}`;
			element.ariaHasPopup = menu ? "dialog" : null;
			enable(element, works && usable);
			element.onclick = () => {
				if (works && usable) return menu ? openDialog(label, this.#entries(menu, screen)) : this.use(item, screen);
			};
		}
	}

	/** @param {Control[]} controls @param {GameScreen} screen */
	#entries(controls, screen) {
		return controls.map((control) => {
			const entry = button(caption(control), () => this.use(control, screen), "entry");
			if (control.note) entry.append(make("small", "", control.note));
			entry.disabled = !control.act && !control.tool;
			entry.ariaCurrent = String(Boolean(control.chosen));
			return entry;
		});
	}
}
