// Pictures are fetched and decoded before they are shown, so that nothing flickers.

const PATIENCE = 1000;
/** @type {Map<string, HTMLImageElement>} */
let kept = new Map();

/** @param {Picture} picture */
export function image({ url, alt }) {
	return Object.assign(new Image(), { src: url, alt, draggable: false });
}

/** Hold these in memory, and wait for them, but not for long. @param {(Picture | null)[]} pictures */
export async function preload(pictures) {
	const wanted = pictures.filter((picture) => picture !== null);
	const fresh = wanted.filter(({ url }) => !kept.has(url));
	kept = new Map(wanted.map((picture) => [picture.url, kept.get(picture.url) ?? image(picture)]));
	const decoded = Promise.allSettled(fresh.map(({ url }) => kept.get(url)?.decode()));
	await Promise.race([decoded, new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
}

/**
 * Put a picture in its holder once it has come, or its description if it doesn't. The next call tries again.
 * @param {HTMLElement} holder @param {Picture | null} picture @param {string} otherwise @param {() => void} [shown]
 */
export function show(holder, picture, otherwise, shown) {
	const url = picture?.url ?? "";
	if (url && holder.dataset.url === url) return holder.dataset.shown === url ? shown?.() : undefined;
	holder.dataset.url = url;
	/** @param {Node | string} content */
	const put = (content) => {
		if (holder.dataset.url !== url) return;
		holder.replaceChildren(content);
		holder.dataset.url = holder.dataset.shown = content === otherwise ? "" : url;
		shown?.();
	};
	if (!picture) return put(otherwise);
	const element = image(picture);
	if (element.complete && element.naturalWidth) put(element);
	else element.decode().then(() => put(element), () => put(otherwise));
}
