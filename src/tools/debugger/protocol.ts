// All that passes between the debugger's two halves. The model lives beside the program, perhaps in
// a worker, and the view lives in a page, so everything here but a picture or a sound is plain data.
import type { Setup } from "../../host/host.ts";
import type { Image } from "../../render/index.ts";
import type { Audio } from "../../sound/sound.ts";
import type { Seated } from "../../together/panes/panes.ts";
import type { Player, SharedEvent } from "../../world/players/event.ts";
import type { Seats } from "../../world/players/roster.ts";

/** What the view asks of the model. A "frame" and a "seek" are each answered with "ready". */
export type Command =
  | { readonly kind: "event"; readonly event: SharedEvent }
  | { readonly kind: "remove-player"; readonly player: Player }
  | { readonly kind: "choose-player"; readonly player: Player }
  | { readonly kind: "frame"; readonly time: number }
  | { readonly kind: "seek"; readonly step: number }
  | { readonly kind: "speed"; readonly speed: number }
  | { readonly kind: "unfold"; readonly id: string; readonly isOpen: boolean }
  | { readonly kind: "open-trace"; readonly name: string; readonly text: string }
  | { [Kind in Button]: { readonly kind: Kind } }[Button];

/** The commands that need nothing more than their name. */
export type Button =
  | "pause"
  | "play"
  | "replay"
  | "back"
  | "forward"
  | "restart"
  | "add-player"
  | "save-world"
  | "save-trace"
  | "write-test";

/** What the model tells the view. */
export type Report<Picture = Image, Sound = Audio> =
  | SetupReport
  | StateReport<Picture, Sound>
  | { readonly kind: "ready" }
  | { readonly kind: "file"; readonly name: string; readonly text: string }
  | { readonly kind: "test"; readonly code: string };

export interface SetupReport {
  readonly kind: "setup";
  readonly setup: Setup;
  /** Only for a game of several players. */
  readonly seats?: Seats;
}

export interface StateReport<Picture = Image, Sound = Audio> {
  readonly kind: "state";
  readonly state: State;
  /** Left out when it is the one that the view already has, or cannot be drawn. */
  readonly scene: Picture | undefined;
  /** In place of `scene`, for a game of several players: one for each who is in it at this step. */
  readonly panes?: readonly PaneReport<Picture>[] | undefined;
  /** Left out of most frames, since nobody can read sixty worlds a second. */
  readonly details: Details<Picture> | undefined;
  readonly sounds?: Sounds<Sound> | undefined;
}

export interface PaneReport<Picture = Image> extends Seated {
  /** Left out when it is the one that the view already has, or cannot be drawn. */
  readonly scene: Picture | undefined;
}

/** What is new to hear. */
export interface Sounds<Sound = Audio> {
  /** Those of the live steps since the last report, as many as a speaker plays at once. */
  readonly effects: readonly Sound[];
  /** Left out when it has not changed. */
  readonly music: Sound | undefined;
}

/** "playing" records new events, "replaying" shows recorded ones, "seeking" works through them. */
export type Mode = "playing" | "replaying" | "paused" | "seeking";

export interface State {
  readonly mode: Mode;
  /** The step on show. Step 0 is the first world, and each tick or other event is one more. */
  readonly step: number;
  readonly lastStep: number;
  /** 1 is the program's own rate. */
  readonly speed: number;
  readonly isOver: boolean;
  /** Why the program failed at this step. */
  readonly problem: string | undefined;
  readonly notice: string | undefined;
}

export interface Details<Picture = Image> {
  /** The rows of the event list that lie around the step on show. */
  readonly events: readonly EventRow[];
  readonly world: readonly WorldRow<Picture>[];
  /** What a screen reader says of the scene. */
  readonly description: string;
  /** The same, for each of several players. */
  readonly descriptions?: Readonly<Record<Player, string>>;
  /** Does the play end in changes that the program's Save button has not written? */
  readonly hasUnsaved: boolean;
}

/** One event, or a run of ticks and mouse moves folded together. */
export interface EventRow {
  readonly first: number;
  readonly last: number;
  readonly text: string;
  readonly isFolded: boolean;
}

/** One line of the world's tree. */
export interface WorldRow<Picture = Image> {
  readonly id: string;
  readonly depth: number;
  readonly name: string;
  readonly text: string;
  /** Undefined for a value that has no parts. */
  readonly isOpen: boolean | undefined;
  /** What the step on show did to it. */
  readonly change: "changed" | "added" | "removed" | undefined;
  /** What it was before, if it changed as a whole. */
  readonly was: string | undefined;
  readonly picture: Picture | undefined;
}
