// Trying a piece: the ghosts, the tray, Turn and Confirm.
/** @import { Ghost } from "./ghost.js" */
/** @import { PaneView } from "./pane.js" */
import { byId, enable, keyed, make, makeSvg } from "./dom.js";
import { ARROWS, distance, lay, path, shifted } from "./geometry.js";
import { speak } from "./notices.js";
import { show } from "./pictures.js";

/** In pieces' widths from the middle. A tap nearer the ghost's edge than TURNS is for the next place along. */
const TURNS = 0.36, GRABS = 0.5, SNAPS = 0.6;
const SHORT_NOTE = 5;
const ENDINGS = { confirm: "Confirm", suggest: "Suggest this", "": "Not yet" };

export class PlacingView {
	/** @type {Teammate[]} */
	teammates = [];
	/** @type {GameScreen | undefined} */
	#screen;
	/** @type {PaneView | undefined} */
	#map;
	#outlines = makeSvg("path");
	#marks = makeSvg("svg");
	#others = make("div");
	#mine = make("div", "ghost mine", make("div"), make("span", "tag"));
	#layer = make("div", "layer", this.#marks, this.#others, this.#mine);

	/** @param {Ghost} ghost @param {() => void} moved @param {(act: string) => void} act */
	constructor(ghost, moved, act) {
		this.ghost = ghost;
		this.moved = moved;
		this.#marks.append(this.#outlines);
		this.#marks.ariaHidden = this.#mine.ariaHidden = "true";
		byId("turn").onclick = () => this.#change(() => ghost.rotate());
		byId("confirm").onclick = () => {
			if (ghost.move && this.#verb) act(`${this.#verb}:${ghost.move}${this.#verb === "confirm" ? this.#screen?.extra : ""}`);
		};
	}

	get #verb() {
		return this.#screen?.uses[this.ghost.index]?.[0] ?? "";
	}

	/** @param {GameScreen} screen @param {PaneView | undefined} map */
	update(screen, map) {
		[this.#screen, this.#map] = [screen, map];
		if (!map?.camera) return this.#layer.remove();
		if (this.#layer.parentNode !== map.sheet) map.sheet.append(this.#layer);
		map.onTap = (at, onRegion) => this.#tap(at, onRegion);
		map.camera.onGrab = (at) => this.#grab(at);
		map.view.onkeydown = (event) => this.#key(event);
	}

	/** @param {boolean} canAct */
	draw(canAct) {
		const { ghost } = this, { piece, spot } = ghost, frame = this.#map?.frame, verb = this.#verb;
		this.#layer.hidden = byId("placing").hidden = byId("caption").hidden = !piece;
		if (!piece || !frame) return;
		this.#marks.setAttribute("viewBox", frame.join(" "));
		this.#outlines.setAttribute("d", path(ghost.places.map((place) => ghost.placing.places[place][2])));
		this.#drawTray();
		this.#drawTeammates();

		const [, , , note = "", warning = ""] = spot ?? [];
		this.#mine.hidden = !spot;
		this.#mine.classList.toggle("risky", Boolean(warning));
		const short = note.length <= SHORT_NOTE;
		if (spot) this.#lay(this.#mine, piece, spot, warning ? "!" : short ? note : "");
		byId("caption").replaceChildren(make("b", "warning", warning), make("b", "", short && !warning ? "" : note));
		const confirm = byId("confirm");
		confirm.textContent = ENDINGS[verb];
		confirm.className = warning && verb ? "danger" : verb === "confirm" ? "success" : "primary";
		enable(confirm, Boolean(spot && verb) && canAct);
		enable(byId("turn"), (spot ? ghost.here : piece.turns).length > 1);
	}

	/** @param {HTMLElement} element @param {Piece} piece @param {Spot} spot @param {string} tag */
	#lay(element, piece, spot, tag) {
		const [picture, label] = /** @type {HTMLElement[]} */ ([...element.children]);
		if (this.#map) lay(element, shifted(piece.box, this.ghost.at(spot)), this.#map.frame);
		show(picture, piece.turns[spot[1]].image, piece.label);
		label.textContent = tag;
		element.dataset.move = spot[2];
		return label;
	}

	#drawTeammates() {
		const create = () => make("div", "ghost", make("div"), make("button", "tag"));
		for (const [element, { name, colour, move }] of keyed(this.#others, this.teammates, (it) => it.colour, create)) {
			const found = this.ghost.find(move);
			element.hidden = !found;
			if (!found) continue;
			element.style.setProperty("--edge", colour);
			const tag = this.#lay(element, found.piece, found.spot, name);
			tag.ariaLabel = `Try ${name}'s place: ${this.#describe(found.piece, found.spot)}`;
			tag.onclick = () => this.#change(() => this.ghost.take(move));
		}
	}

	#drawTray() {
		const { ghost } = this;
		keyed(byId("tray"), ghost.placing.pieces, ({ label }) => label, () => make("button")).forEach(([slot, piece], index) => {
			const held = index === ghost.index;
			const pickUp = () => index === ghost.index || this.#change(() => ghost.choose(index));
			slot.ariaLabel = piece.label;
			slot.ariaPressed = String(held);
			show(slot, piece.turns[held ? ghost.turn : 0].image, piece.label);
			slot.onclick = pickUp;
			slot.onpointerdown = ({ pointerId }) => slot.setPointerCapture(pointerId);
			slot.onpointermove = (event) => {
				const map = this.#map, under = document.elementFromPoint(event.clientX, event.clientY);
				if (!slot.hasPointerCapture(event.pointerId) || !map?.camera || !map.view.contains(under)) return;
				const at = map.camera.unitsAt(event);
				pickUp();
				this.#change(() => ghost.moveTo(at));
			};
		});
	}

	/** @param {Piece} piece @param {Spot} spot */
	#describe(piece, [place, turn, , note, warning]) {
		return [piece.label, this.ghost.placing.places[place][1], piece.turns[turn].label, note, warning].filter(Boolean).join(", ");
	}

	/** @param {() => void} change */
	#change(change, follow = false) {
		const { ghost } = this, state = () => [ghost.index, ghost.turn, ghost.move].join(), before = state();
		change();
		if (state() === before) return;
		this.moved();
		if (!ghost.piece || !ghost.spot) return;
		speak(this.#describe(ghost.piece, ghost.spot));
		if (follow) this.#map?.camera?.reveal(shifted(ghost.piece.box, ghost.at(ghost.spot)));
	}

	/** @param {Point} point @param {Spot | undefined} spot @param {number} share */
	#within(point, spot, share) {
		const box = this.ghost.piece?.box;
		return Boolean(spot && box && this.ghost.at(spot).every((at, axis) => Math.abs(point[axis] - at) < share * box[axis + 2]));
	}

	/** @param {Point} at @param {boolean} onRegion */
	#tap(at, onRegion) {
		const { ghost } = this, near = ghost.nearest(at);
		if (!near || !ghost.piece) return false;
		if (this.#within(at, ghost.spot, near[0] === ghost.spot?.[0] ? GRABS : TURNS)) {
			this.#change(() => ghost.rotate());
			return true;
		}
		if (onRegion && distance(at, ghost.at(near)) > SNAPS * ghost.piece.box[2]) return false;
		const theirs = this.teammates.find(({ move }) => ghost.piece?.spots.some((spot) => spot[2] === move && spot[0] === near[0]));
		this.#change(() => (theirs ? ghost.take(theirs.move) : ghost.moveTo(at)));
		return false;
	}

	/** @param {Point} from */
	#grab(from) {
		const { ghost } = this;
		if (!ghost.spot || !this.#within(from, ghost.spot, GRABS)) return undefined;
		const [x, y] = ghost.at(ghost.spot);
		return (/** @type {Point} */ to) => this.#change(() => ghost.moveTo([x + to[0] - from[0], y + to[1] - from[1]]));
	}

	/** @param {KeyboardEvent} event */
	#key(event) {
		const { ghost } = this, map = this.#map, key = event.key.toLowerCase(), way = !event.shiftKey && ARROWS[event.key];
		if (event.target !== map?.view || !ghost.piece || event.ctrlKey || event.metaKey || event.altKey) return;
		if (way) this.#change(() => ghost.step(way, map.frame), true);
		else if (key === "n" || key === "p") this.#change(() => ghost.skip(key === "n" ? 1 : -1), true);
		else if (key === "r" || key === " ") this.#change(() => ghost.rotate(event.shiftKey ? -1 : 1));
		else if (key === "enter" && !event.repeat) byId("confirm").click();
		else return;
		event.preventDefault();
	}
}
