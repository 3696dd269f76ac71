// The map page shows the bot's screens, and knows no game or rule.
/** @import { Kind } from "./connection.js" */
import { Aim } from "./aim.js";
import { Connection } from "./connection.js";
import { Controls } from "./controls.js";
import { button, byId, make, paragraphs, write } from "./dom.js";
import { Ghost } from "./ghost.js";
import { checkCard, closeCard, closeDialog, notify, openCard, openDialog, speak } from "./notices.js";
import { Panes } from "./panes.js";
import { image, preload } from "./pictures.js";
import { PlacingView } from "./placing.js";
import { Slider } from "./slider.js";

const LONG_TEXT = 500;
/** @type {GameScreen | undefined} */
let screen;

const connection = new Connection({ prepare, receive, lost, notify });
const ghost = new Ghost();
const aim = new Aim(ghost, connection);
const slider = new Slider(connection);
const controls = new Controls(use, () => connection.signOut());
const placing = new PlacingView(ghost, moved, send);
const panes = new Panes((region, shape) => {
	closeCard();
	if (region?.act && !region.reads_first && !region.warning) send(region.act);
	else if (region && shape) openCard(region, shape, send);
});

function moved() {
	aim.moved();
	if (screen) panes.open(screen.panes[0].key);
	refresh();
}

/** @param {string} act */
function send(act) {
	if (screen) use({ label: "", act }, screen);
}

/** @param {Control} control @param {GameScreen} from The screen that offered it. */
function use({ label, act, tool, box }, from, text = "") {
	if (!connection.canAct) return;
	closeDialog();
	notify("");
	if (box) {
		const area = Object.assign(make("textarea"), box, { ariaLabel: label, autofocus: true });
		openDialog(label, [area, button("Save", () => use({ label, tool }, from, area.value), "primary")]);
	} else if (tool) connection.request({ type: "tool", tool, text }, "act");
	else if (act && from.stamp) connection.request({ type: "act", stamp: from.stamp, act }, "act");
	refresh();
}

/** With its unchanged parts put back. @param {SentScreen} sent @returns {GameScreen} */
function complete(sent) {
	return {
		...sent,
		panes: sent.panes.flatMap((pane) => (typeof pane === "string" ? (screen?.panes.find(({ key }) => key === pane) ?? []) : pane)),
		placing: sent.placing === "same" ? (screen?.placing ?? null) : sent.placing,
	};
}

/** @param {Message} message */
async function prepare(message) {
	if (message.type !== "screen") return;
	const next = complete(message), turns = next.placing?.pieces.flatMap((piece) => piece.turns) ?? [];
	await preload([...panes.wanted(next), ...turns].map((it) => it.image));
}

/** @param {Message} message @param {Kind} [answered] */
function receive(message, answered) {
	const focused = document.activeElement;
	if (answered === "look") aim.answered();
	if (message.type === "screen") show(complete(message), answered === "act");
	else if (message.type === "ghosts") placing.teammates = message.ghosts;
	else if (message.type === "rules") {
		openDialog("How to play", message.topics.flatMap((it) => [make("h3", "", it.title), ...it.images.map(image), ...paragraphs(it.text)]));
	} else if (message.final) {
		byId("link").textContent = message.notice;
		document.body.classList.add("ended");
	} else notify(message.notice);
	aim.ask();
	slider.ask();
	refresh();
	if (focused?.closest("[hidden]") || (focused !== document.body && document.activeElement === document.body)) refocus();
}

/** @param {boolean} unanswered */
function lost(unanswered) {
	byId("link").textContent = screen ? "The connection is lost. Trying again…" : "The bot can't be reached. Trying again…";
	if (unanswered) notify("Your last tap may not have arrived. It won't be sent again, so look before you repeat it.");
	placing.teammates = [];
	refresh();
}

/** @param {GameScreen} next @param {boolean} requested */
function show(next, requested) {
	const called = next.due && !screen?.due;
	screen = next;
	document.title = `${next.due ? "Your turn · " : ""}${next.title}`;
	document.body.classList.remove("ended");
	document.body.dataset.stamp = String(next.stamp);
	byId("link").textContent = "";
	byId("title").textContent = next.title;
	byId("viewer").textContent = next.viewer || "Watching";
	byId("viewer").style.setProperty("--edge", next.colour);
	byId("due").hidden = !next.due;
	byId("onlooker").hidden = Boolean(next.viewer || next.slider);
	byId("latest").hidden = !next.news.length;
	if (next.notice) notify(next.notice);
	const [news, status, text] = /** @type {const} */ (["news", "status", "text"]).map((id) => write(byId(id), next[id]));
	if (text) document.body.classList.toggle("reading", requested && text.length > LONG_TEXT);
	if (text && requested) byId("words").scrollTop = 0;
	speak([called ? "Your turn." : "", news, status, text].join("\n").trim());
	aim.update(next, requested);
	panes.update(next);
	placing.update(next, panes.views[0]);
	slider.update(next);
	checkCard(next.panes.flatMap(({ regions }) => regions));
}

/** All that depends on the ghost or the connection as well as on the screen. */
function refresh() {
	if (!screen) return;
	byId("text").ariaBusy = String(connection.live && (!connection.idle || aim.ahead));
	document.body.classList.toggle("waiting", connection.live && !connection.canAct);
	byId("text").classList.toggle("stale", !aim.describesGhost);
	controls.draw(screen, connection.canAct && !aim.ahead);
	placing.draw(connection.canAct);
}

/** To where the next move is likely to be. */
function refocus() {
	const pane = ".pane:not([hidden])";
	for (const where of [`${pane} .open[tabindex='0']`, `${pane} .view[tabindex]`, "#ending button", "#rows button", "#words"]) {
		const found = document.querySelector(where);
		if (found instanceof HTMLElement || found instanceof SVGElement) return found.focus({ preventScroll: true });
	}
}

connection.start();
