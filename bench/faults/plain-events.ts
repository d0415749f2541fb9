import {
  imageHeight,
  imageWidth,
  initialWorld,
  mouse,
  press,
  release,
  sceneOf,
  ticks,
  type KeyEvent,
  type Program,
  type WorldEvent,
} from "big-bang-ts";
import fc, { type Arbitrary } from "fast-check";

/** The arbitrary that somebody with only fast-check would write for a program's events. */
export function plainEvents<W>(program: Program<W>): Arbitrary<WorldEvent> {
  const { onTick, onKey, onRelease, onMouse, controls } = program;
  const scene = sceneOf(program, initialWorld(program));
  const usual = fc.constantFrom<KeyEvent>("left", "right", "up", "down", " ", "a", "d", "escape");
  const character = fc.string({ minLength: 1, maxLength: 1 }) as Arbitrary<KeyEvent>;
  const key = controls
    ? fc.constantFrom(...(Object.keys(controls) as KeyEvent[]))
    : fc.oneof({ arbitrary: usual, weight: 3 }, { arbitrary: character, weight: 1 });
  const action = fc.constantFrom("button-down", "button-up", "drag", "move");
  const pointing = fc.tuple(fc.nat(imageWidth(scene)), fc.nat(imageHeight(scene)), action);
  return fc.oneof(
    ...(onTick ? [fc.integer({ min: 1, max: 20 }).map(ticks)] : []),
    ...(onKey ? [key.map(press)] : []),
    ...(onRelease ? [key.map(release)] : []),
    ...(onMouse ? [pointing.map((given) => mouse(...given))] : []),
  );
}
