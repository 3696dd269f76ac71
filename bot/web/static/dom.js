// Making and updating elements. Text is only ever set as text.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {string} className @param {(Node | string)[]} children
 */
export function make(tag, className = "", ...children) {
	const element = document.createElement(tag);
	if (className) element.className = className;
	element.append(...children);
	return element;
}

/** @param {string} label @param {() => void} press */
export function button(label, press, className = "") {
	const element = make("button", className, label);
	element.onclick = press;
	return element;
}

/** @template {keyof SVGElementTagNameMap} T @param {T} tag */
export const makeSvg = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);

/** Unlike `disabled`, this leaves the keyboard's focus where it is. @param {Element} element @param {boolean} on */
export function enable(element, on) {
	element.ariaDisabled = String(!on);
}

/** @param {Line[]} lines */
export const paragraphs = (lines) =>
	lines.map(({ kind, spans }) => make("p", kind, ...spans.map(({ text, bold }) => (bold ? make("b", "", text) : text))));

/** Gives the words if they have changed. @param {HTMLElement} element @param {Line[]} lines */
export function write(element, lines) {
	const fresh = paragraphs(lines);
	const words = fresh.map((line) => line.textContent);
	if (words.join("") === element.textContent) return "";
	element.replaceChildren(...fresh);
	return words.join("\n");
}

/**
 * One child for each item. A child whose key stays is kept, and with it the focus or a tap that has begun.
 * @template T @template {HTMLElement | SVGElement} E
 * @param {Element} parent @param {T[]} items @param {(item: T) => string} keyOf @param {(item: T) => E} create
 * @returns {[E, T][]}
 */
export function keyed(parent, items, keyOf, create) {
	const old = new Set(/** @type {E[]} */ ([...parent.children]));
	const pairs = items.map((item) => {
		const key = keyOf(item);
		const child = [...old].find((each) => each.dataset.key === key) ?? create(item);
		old.delete(child);
		child.dataset.key = key;
		return /** @type {[E, T]} */ ([child, item]);
	});
	for (const child of old) child.remove();
	pairs.forEach(([child], index) => {
		if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
	});
	return pairs;
}
