import type { WorldEvent } from "../event.ts";
import type { SharedEvent } from "../players/event.ts";

/** A fingerprint of the world after this many steps. `ticks(n)` is n steps; other events are one. */
export interface Checksum {
  readonly step: number;
  readonly hash: string;
}

/** Everything that happened in a play: enough to repeat it exactly, anywhere. */
export interface Trace<W = unknown, E = WorldEvent> {
  readonly seed: number;
  readonly events: readonly E[];
  /** A starting world other than the program's own. */
  readonly from?: W;
  /** What `replay` compares its worlds with. */
  readonly checksums?: readonly Checksum[];
}

/** The trace of a game for one player, or for several. */
export type AnyTrace<W = unknown> = Trace<W, SharedEvent>;

/** What a trace's file may say beside the trace. None of it changes a replay. */
export interface TraceNotes {
  /** The `name` of the program that was played. */
  readonly name?: string | undefined;
  /** The step that was on show in the debugger. */
  readonly step?: number | undefined;
}

export interface TraceFile extends TraceNotes {
  readonly trace: AnyTrace;
}
