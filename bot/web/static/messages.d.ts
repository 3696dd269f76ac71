// The types of bot/web/messages.py, for the type checker alone. A NamedTuple arrives as an array.

export type Point = [x: number, y: number];
export type Box = [left: number, top: number, width: number, height: number];
export type Place = [at: Point, label: string, outline: Point[]];
export type Spot = [place: number, turn: number, move: string, note: string, warning: string];
export type Use = [verb: "confirm" | "suggest" | "", isPublic: boolean];
export type Stamp = [seat: number, decision: number, revision: number];

export type Request =
	| { type: "act"; stamp: Stamp; act: string }
	| { type: "tool"; tool: string }
	| { type: "at"; turn: number };

export interface Line {
	kind: "plain" | "small" | "quote" | "item";
	spans: { text: string; bold?: boolean }[];
}

export interface Control {
	label: string;
	act?: string;
	tool?: string;
	note?: string;
	emoji?: string;
	style?: "plain" | "primary" | "success" | "danger";
	chosen?: boolean;
}

export interface Row {
	prompt: string;
	controls: Control[];
}

export interface Picture {
	url: string;
	alt: string;
	size: Point;
}

export interface Region {
	shapes: Point[][];
	label: string;
	note?: string;
	act?: string;
	reads_first?: boolean;
	action?: string;
	warning?: string;
}

export interface Pane {
	key: string;
	title: string;
	image: Picture | null;
	text: Line[];
	regions: Region[];
	box: Box | null;
	ground: string;
}

export interface Piece {
	label: string;
	box: Box;
	turns: { label: string; image: Picture | null }[];
	spots: Spot[];
	keeps_turn: boolean;
}

export interface Placing {
	places: Place[];
	pieces: Piece[];
}

export interface Screen {
	type: "screen";
	answers: number | null;
	notice: string;
	title: string;
	viewer: string;
	colour: string;
	signed_in: boolean;
	due: boolean;
	stamp: Stamp | null;
	status: Line[];
	news: Line[];
	text: Line[];
	rows: Row[];
	tools: Control[];
	panes: Pane[];
	focus: string;
	placing: Placing | null;
	uses: Use[];
	aim: string;
	extra: string;
	slider: { turn: number; turns: number } | null;
}

/** A screen as it is sent, with what has not changed left out. */
export interface SentScreen extends Omit<Screen, "panes" | "placing"> {
	panes: (Pane | string)[];
	placing: Placing | "same" | null;
}

export interface Teammate {
	name: string;
	colour: string;
	move: string;
}

export type Message =
	| SentScreen
	| { type: "ghosts"; ghosts: Teammate[] }
	| { type: "rules"; answers: number; topics: { title: string; text: Line[] }[] }
	| { type: "refused"; answers: number | null; notice: string; final: boolean };
