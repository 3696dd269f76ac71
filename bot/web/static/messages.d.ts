// The types of bot/web/messages.py, which the type checker knows in every module. No browser loads this.
// A NamedTuple arrives as an array. Screen and Request have longer names here, as the browser has its own.

type Point = [x: number, y: number];
type Box = [left: number, top: number, width: number, height: number];
type Place = [at: Point, label: string, outline: Point[]];
type Spot = [place: number, turn: number, move: string, note: string, warning: string];
type Use = [verb: "confirm" | "suggest" | "", isPublic: boolean];
type Stamp = [seat: number, decision: number, revision: number];

type PageRequest =
	| { type: "act"; stamp: Stamp; act: string }
	| { type: "tool"; tool: string; text?: string }
	| { type: "at"; turn: number };

interface Line {
	kind: "plain" | "small" | "quote" | "item";
	spans: { text: string; bold?: boolean }[];
}

interface Control {
	label: string;
	act?: string;
	tool?: string;
	note?: string;
	emoji?: string;
	style?: "plain" | "primary" | "success" | "danger";
	chosen?: boolean;
	box?: { value: string; placeholder: string; maxLength: number };
}

interface Row {
	prompt: string;
	controls: Control[];
}

interface Picture {
	url: string;
	alt: string;
	size: Point;
}

interface Region {
	shapes: Point[][];
	label: string;
	note?: string;
	act?: string;
	reads_first?: boolean;
	action?: string;
	warning?: string;
}

interface Pane {
	key: string;
	title: string;
	image: Picture | null;
	text: Line[];
	regions: Region[];
	box: Box | null;
	ground: string;
}

interface Piece {
	label: string;
	box: Box;
	turns: { label: string; image: Picture | null }[];
	spots: Spot[];
	keeps_turn: boolean;
}

interface Placing {
	places: Place[];
	pieces: Piece[];
}

interface GameScreen {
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
interface SentScreen extends Omit<GameScreen, "panes" | "placing"> {
	panes: (Pane | string)[];
	placing: Placing | "same" | null;
}

interface Teammate {
	name: string;
	colour: string;
	move: string;
}

type Message =
	| SentScreen
	| { type: "ghosts"; ghosts: Teammate[] }
	| { type: "rules"; answers: number; topics: { title: string; text: Line[]; images: Picture[] }[] }
	| { type: "refused"; answers: number | null; notice: string; final: boolean };
