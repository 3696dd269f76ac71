// Which piece is in hand, and on which of the placing's spots it lies.
import { distance, least, middle, travel } from "./geometry.js";

/** @param {Piece} piece */
const identity = (piece) => `${piece.label} ${piece.turns[0]?.image?.url}`;

export class Ghost {
	/** @type {Placing} */
	placing = { places: [], pieces: [] };
	index = 0;
	turn = 0;
	/** @type {Spot | undefined} */
	spot;

	/** @returns {Piece | undefined} */
	get piece() {
		return this.placing.pieces[this.index];
	}

	get move() {
		return this.spot?.[2] ?? "";
	}

	/** @param {Spot} spot */
	at(spot) {
		return this.placing.places[spot[0]][0];
	}

	/** @param {string} move */
	find(move) {
		for (const [index, piece] of this.placing.pieces.entries()) {
			const spot = piece.spots.find((each) => each[2] === move);
			if (spot) return { index, piece, spot };
		}
		return undefined;
	}

	/** The ghost stays if the same piece can still go there. @param {Placing} placing @param {boolean} moving */
	renew(placing, moving) {
		const held = this.piece && identity(this.piece), move = this.move;
		const index = placing.pieces.findIndex((piece) => identity(piece) === held);
		this.placing = placing;
		this.index = Math.max(index, 0);
		this.spot = placing.pieces[index]?.spots.find((spot) => spot[2] === move);
		if (index < 0) this.turn = 0;
		if (index < 0 && moving) this.take(move);
	}

	/** @param {string} move */
	take(move) {
		const found = this.find(move);
		if (!found) return;
		this.index = found.index;
		this.#put(found.spot);
	}

	/** Another piece takes this one's place. @param {number} index */
	choose(index) {
		const at = this.spot && this.at(this.spot);
		[this.index, this.turn, this.spot] = [index, 0, undefined];
		if (at) this.moveTo(at);
	}

	/** The first spot of the nearest legal place. @param {Point} point */
	nearest(point) {
		return least(this.piece?.spots ?? [], (spot) => distance(this.at(spot), point));
	}

	/** @param {Point} point */
	moveTo(point) {
		this.#enter(this.nearest(point));
	}

	/** @param {Point} way @param {Box} map */
	step(way, map) {
		const from = this.spot && this.at(this.spot);
		if (from) this.#enter(least(this.piece?.spots ?? [], (spot) => travel(from, this.at(spot), way)));
		else this.moveTo(middle(map));
	}

	/** The numbers of the places where the piece may go. */
	get places() {
		return [...new Set(this.piece?.spots.map(([place]) => place))];
	}

	/** @param {number} by */
	skip(by) {
		const places = this.places, now = this.spot ? places.indexOf(this.spot[0]) + by : 0;
		const place = places.at(now % places.length);
		this.#enter(this.piece?.spots.find((spot) => spot[0] === place));
	}

	/** The piece's spots at the ghost's place. */
	get here() {
		return this.piece?.spots.filter(([place]) => place === this.spot?.[0]) ?? [];
	}

	/** To the next turn that is legal here, either way round. */
	rotate(by = 1) {
		const count = this.piece?.turns.length ?? 1;
		if (this.spot) this.#put(least(this.here, ([, turn]) => (by * (turn - this.turn) + count - 1) % count));
		else this.turn = (this.turn + by + count) % count;
	}

	/** @param {Spot | undefined} first */
	#enter(first) {
		if (!first || first[0] === this.spot?.[0]) return;
		const keeps = this.piece?.keeps_turn || (!this.spot && this.turn);
		const same = keeps && this.piece?.spots.find(([place, turn]) => place === first[0] && turn === this.turn);
		this.#put(same || first);
	}

	/** @param {Spot | undefined} spot */
	#put(spot) {
		if (spot) [this.spot, this.turn] = [spot, spot[1]];
	}
}
