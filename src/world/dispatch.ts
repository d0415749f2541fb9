import type { WorldEvent } from "./event.ts";
import type { Program } from "./program.ts";

/** Calls an event's handler once, with no checks. An event that has no handler changes nothing. */
export function dispatch<W>(program: Program<W>, world: W, event: WorldEvent): W {
  switch (event.kind) {
    case "tick":
      return program.onTick ? program.onTick(world) : world;
    case "key":
      return program.onKey ? program.onKey(world, event.key) : world;
    case "release":
      return program.onRelease ? program.onRelease(world, event.key) : world;
    case "mouse":
      return program.onMouse ? program.onMouse(world, event.x, event.y, event.action) : world;
    case "load":
      return program.onLoad ? program.onLoad(world, event.text) : world;
  }
}
