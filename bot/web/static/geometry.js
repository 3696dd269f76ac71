/** @type {Record<string, Point | undefined>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** @param {Box} box @returns {Point} */
export const middle = ([left, top, width, height]) => [left + width / 2, top + height / 2];

/** @param {Box} box @param {Point} by @returns {Box} */
export const shifted = ([left, top, width, height], [x, y]) => [left + x, top + y, width, height];

/** @param {Point[]} points @returns {Box} */
export function bounds(points) {
	const xs = points.map(([x]) => x), ys = points.map(([, y]) => y);
	const left = Math.min(...xs), top = Math.min(...ys);
	return [left, top, Math.max(...xs) - left, Math.max(...ys) - top];
}

/** @param {Point[][]} polygons */
export const path = (polygons) => polygons.map((points) => (points.length ? `M${points.join(" ")}Z` : "")).join("");

/** The item of least finite cost. @template T @param {T[]} items @param {(item: T) => number} cost */
export function least(items, cost) {
	let best, lowest = Infinity;
	for (const item of items) {
		const each = cost(item);
		if (each < lowest) [best, lowest] = [item, each];
	}
	return best;
}

/** How far an arrow key has to go. Sideways counts double. @param {Point} from @param {Point} to @param {Point} way */
export function travel(from, to, way) {
	const x = to[0] - from[0], y = to[1] - from[1];
	const ahead = x * way[0] + y * way[1];
	return ahead > 0 ? ahead + 2 * Math.abs(x * way[1] + y * way[0]) : Infinity;
}

/** Lay an element over `box`, in a parent that covers `frame`. @param {HTMLElement} element @param {Box} box @param {Box} frame */
export function lay({ style }, [left, top, width, height], frame) {
	style.left = `${(100 * (left - frame[0])) / frame[2]}%`;
	style.top = `${(100 * (top - frame[1])) / frame[3]}%`;
	style.width = `${(100 * width) / frame[2]}%`;
	style.height = `${(100 * height) / frame[3]}%`;
}
