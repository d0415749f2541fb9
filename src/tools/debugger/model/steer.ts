import type { Command } from "../protocol.ts";
import type { Playhead } from "./playhead.ts";

type Move = "event" | "frame" | "seek" | "back" | "forward" | "pause" | "play" | "replay";

/** Obeys a command that moves through the play. */
export function steer(playhead: Playhead, command: Command & { kind: Move }, speed: number): void {
  switch (command.kind) {
    case "event":
      // The view may be a message behind, and still be sending input after a pause.
      if (playhead.mode() === "playing") playhead.send(command.event);
      break;
    case "frame":
      playhead.frame(command.time, speed);
      break;
    case "seek":
      playhead.seek(command.step);
      break;
    case "back":
      playhead.seek(playhead.step() - 1);
      break;
    case "forward":
    case "pause":
    case "play":
    case "replay":
      playhead[command.kind]();
  }
}
