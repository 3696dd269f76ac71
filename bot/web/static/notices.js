// What the page says: over the picture, in a dialog, or to a screen reader alone.
import { button, byId, make } from "./dom.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
const card = byId("card");
let fading = 0;
/** The region that the card is about. @type {{region: Region, shape: Element} | undefined} */
let reading;

/** @param {string} words */
export function speak(words) {
	if (words) byId("spoken").textContent = words;
}

/** A sentence that stays long enough to be read. @param {string} notice */
export function notify(notice) {
	clearTimeout(fading);
	byId("notice").textContent = notice;
	if (notice) fading = setTimeout(notify, 3000 + 80 * notice.length, "");
}

/** @param {string} title @param {Node[]} content */
export function openDialog(title, content) {
	byId("dialog-title").textContent = title;
	byId("dialog-body").replaceChildren(...content);
	if (!dialog.open) dialog.showModal();
}

export const closeDialog = () => dialog.close();

export function closeCard() {
	if (card.contains(document.activeElement) && reading?.shape instanceof SVGElement) reading.shape.focus();
	reading?.shape.classList.remove("chosen");
	reading = undefined;
	card.hidden = true;
}

/** Close the card if what it says no longer holds. @param {Region[]} regions */
export function checkCard(regions) {
	const said = JSON.stringify(reading?.region);
	if (said && !regions.some((region) => JSON.stringify(region) === said)) closeCard();
}

/** Say what a region is, with a button if it has an act. @param {Region} region @param {Element} shape @param {(act: string) => void} send */
export function openCard(region, shape, send) {
	const { label, note = "", warning = "", act } = region;
	reading = { region, shape };
	shape.classList.add("chosen");
	card.replaceChildren(make("h2", "", label), make("p", "", note), make("p", "warning", warning));
	card.className = shape.closest(".map") && !act ? "passing" : "";
	card.hidden = false;
	speak([label, note, warning].join("\n"));
	if (!act) return;
	const go = button(region.action || label, () => send(act), warning ? "danger" : "primary");
	card.append(make("div", "buttons", button("Close", closeCard), go));
	go.focus();
}

card.onclick = closeCard;
dialog.addEventListener("click", ({ target }) => target === dialog && closeDialog());
addEventListener("keydown", ({ key }) => key === "Escape" && closeCard());
