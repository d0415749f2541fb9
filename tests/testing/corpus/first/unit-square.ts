// A bird that flaps through gaps, with every coordinate between 0 and 1 and no score at all.
import { circle, emptyScene, placeImage, type Image } from "big-bang-ts";
import { NAN, THROWS, type Subject } from "../format.ts";

interface World {
  readonly flown: number; // of the whole course
  readonly height: number;
  readonly climb: number;
}

export const FAULTS = {
  "the bird flaps through the top of the sky": "the bird stays under the top",
  "the root of a negative number near the end of the course": NAN,
  "a crash after the last gap": THROWS,
} as const;

type Fault = keyof typeof FAULTS;

const GAPS = [0.5, 0.7, 0.35, 0.6, 0.3, 0.75, 0.4, 0.65, 0.25, 0.55, 0.8, 0.45];

export function make(fault?: Fault): Subject<World> {
  function onTick({ flown, height, climb }: World): World {
    const top = fault === "the bird flaps through the top of the sky" ? Infinity : 1;
    const isEasing = fault === "the root of a negative number near the end of the course";
    const wind = isEasing ? Math.sqrt(0.9 - flown) / 1e6 : 0;
    return {
      flown: flown + 0.0008 + wind,
      height: Math.min(top, height + climb),
      climb: climb - 0.001,
    };
  }

  function stopWhen({ flown, height }: World): boolean {
    if (flown >= 1 && fault !== "a crash after the last gap") return true;
    const along = flown * GAPS.length;
    const gap = GAPS[Math.floor(along)];
    if (gap === undefined) throw new RangeError("There is no next gap");
    return height < 0 || (along % 1 > 0.9 && Math.abs(height - gap) > 0.1);
  }

  function toDraw({ height }: World): Image {
    return placeImage(circle(8, "solid", "gold"), 50, 300 * (1 - height), emptyScene(300, 300));
  }

  return {
    program: {
      initial: { flown: 0, height: 0.5, climb: 0 },
      onKey: (world, key) => (key === " " ? { ...world, climb: 0.015 } : world),
      controls: { " ": "flap" },
      onTick,
      stopWhen,
      toDraw,
    },
    properties: { always: { "the bird stays under the top": ({ height }) => height <= 1 } },
  };
}
