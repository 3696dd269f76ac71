// The socket: signing in, requests and their answers, and connecting again. Nothing is ever sent twice.
/** @typedef {"act" | "look"} Kind A look changes nothing in the game, so an act need not wait for it. */

const FIRST_WAIT = 400, LONGEST_WAIT = 15_000, ANSWER_WITHIN = 20_000;

export class Connection {
	/** A screen has come on this socket. */
	live = false;
	#ended = false;
	#secret = "";
	#wait = FIRST_WAIT;
	#timer = 0;
	#lastId = 0;
	/** @type {WebSocket | null} */
	#socket = null;
	/** @type {Map<number, {kind: Kind, timer: number}>} */
	#pending = new Map();

	/**
	 * @param {object} page
	 * @param {(message: Message) => Promise<void>} page.prepare
	 * @param {(message: Message, answered?: Kind) => void} page.receive
	 * @param {(unanswered: boolean) => void} page.lost
	 * @param {(notice: string) => void} page.notify
	 */
	constructor(page) {
		this.page = page;
		const hurry = () => this.#timer && !document.hidden && this.#connect();
		document.addEventListener("visibilitychange", hurry);
		addEventListener("online", hurry);
		addEventListener("hashchange", () => this.start());
	}

	get idle() {
		return this.live && !this.#pending.size;
	}

	get canAct() {
		return this.live && ![...this.#pending.values()].some(({ kind }) => kind === "act");
	}

	start() {
		this.#secret = location.hash.slice(1);
		history.replaceState(null, "", location.pathname);
		this.#ended = false;
		void this.#connect();
	}

	/** @param {PageRequest} request @param {Kind} kind */
	request(request, kind) {
		const id = ++this.#lastId;
		this.#pending.set(id, { kind, timer: setTimeout(() => this.#retry(), ANSWER_WITHIN) });
		this.#socket?.send(JSON.stringify({ ...request, id }));
	}

	/** @param {string} move */
	point(move) {
		if (this.live) this.#socket?.send(JSON.stringify({ type: "point", move }));
	}

	async signOut() {
		const answer = await fetch("sign-out", { method: "POST" }).catch(() => null);
		if (answer?.ok) location.reload();
		else this.page.notify("You are still signed in, as the bot didn't answer. Try again in a moment.");
	}

	#close() {
		clearTimeout(this.#timer);
		this.#timer = 0;
		for (const { timer } of this.#pending.values()) clearTimeout(timer);
		this.#pending.clear();
		this.#socket?.close();
		this.#socket = null;
		this.live = false;
	}

	#retry() {
		const unanswered = this.live && !this.canAct;
		this.#close();
		if (this.#ended) return;
		this.#timer = setTimeout(() => this.#connect(), this.#wait * (1 + Math.random() / 2));
		this.#wait = Math.min(2 * this.#wait, LONGEST_WAIT);
		this.page.lost(unanswered);
	}

	async #signIn() {
		const answer = await fetch("sign-in", { method: "POST", body: JSON.stringify({ secret: this.#secret }) });
		if (answer.status >= 500) throw new Error("The proxy has no bot to ask");
		this.#secret = "";
		const { notice } = await answer.json().catch(() => ({}));
		if (notice) this.page.notify(notice);
	}

	async #connect() {
		this.#close();
		try {
			if (this.#secret) await this.#signIn();
		} catch {
			return this.#retry();
		}
		this.#close();
		const socket = (this.#socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws")));
		let turn = Promise.resolve();
		/** A screen waits for its pictures, and what follows waits for the screen. @param {() => unknown} work */
		const inOrder = (work) => {
			turn = turn.then(async () => void (socket === this.#socket && (await work()))).catch(reportError);
		};
		socket.onclose = () => inOrder(() => this.#retry());
		socket.onmessage = ({ data }) => {
			const message = JSON.parse(data);
			inOrder(() => this.page.prepare(message));
			inOrder(() => this.#receive(message));
		};
	}

	/** @param {Message} message */
	#receive(message) {
		const id = ("answers" in message && message.answers) || 0;
		const request = this.#pending.get(id);
		clearTimeout(request?.timer);
		this.#pending.delete(id);
		if (message.type === "screen") [this.live, this.#wait] = [true, FIRST_WAIT];
		if (message.type === "refused" && message.final) {
			this.#ended = true;
			this.#close();
		}
		this.page.receive(message, request?.kind);
	}
}
