import {
  circle,
  color,
  emptyImage,
  isCharacter,
  label,
  overlay,
  pen,
  placeImage,
  rectangle,
  rotate,
  sceneCurve,
  text,
  triangle,
} from "big-bang-ts";
import type { Image, ImageColor, KeyEvent } from "big-bang-ts";
import { exitsOf, type Machine, type Run } from "./machine.ts";

export const ERROR_COLOR = color(255, 138, 128);

const SPACING = 180; // between the centres of two states
const HEIGHT = 340;
const STATES_Y = 190;
const RADIUS = 38;
const INK = color(30, 36, 56);
const LINE = pen(INK, 2, "solid", "round", "round");

/** Draws a machine's diagram on the colour of the state that it is in. */
export function draw<State extends string>(machine: Machine<State>, run: Run<State>): Image {
  const states = statesOf(machine);
  const width = SPACING * Math.max(states.length, 3);
  const xOf = (state: State): number => (width / states.length) * (states.indexOf(state) + 0.5);
  const ground = label("state", rectangle(width, HEIGHT, "solid", colorOf(machine, run)));
  const withArrows = states
    .flatMap((from) => states.map((to) => ({ from, to, keys: keysBetween(machine, from, to) })))
    .filter(({ keys }) => keys.length > 0)
    .reduce((scene, { from, to, keys }) => addArrow(xOf(from), xOf(to), keys, scene), ground);
  const diagram = states.reduce(
    (scene, state) => placeImage(drawState(machine, run, state), xOf(state), STATES_Y, scene),
    withArrows,
  );
  const titled = placeImage(text(machine.title, 26, INK), width / 2, 34, diagram);
  return placeImage(text(report(machine, run), 22, INK), width / 2, HEIGHT - 30, titled);
}

/** Gives the colour that stands for how far a machine has got. */
export function colorOf<State extends string>(
  machine: Machine<State>,
  run: Run<State>,
): ImageColor {
  switch (run.kind) {
    case "at":
      return machine.colors[run.state];
    case "error":
      return ERROR_COLOR;
  }
}

/** Says how far a machine has got, and what it would take next. */
export function report<State extends string>(machine: Machine<State>, run: Run<State>): string {
  switch (run.kind) {
    case "at": {
      if (run.state === machine.final) return "Accepted";
      const keys = exitsOf(machine, run.state).map((exit) => showKey(exit.key));
      return keys.length === 0 ? "A dead end" : `Press ${keys.join(" or ")}`;
    }
    case "error":
      return `Error: did not expect ${showKey(run.key)}`;
  }
}

/** Draws a state, with a double ring if it is the final one, and dark if it is the current one. */
function drawState<State extends string>(
  machine: Machine<State>,
  run: Run<State>,
  state: State,
): Image {
  const isCurrent = run.kind === "at" && run.state === state;
  const name = text(state, 15, isCurrent ? "white" : INK);
  const marker = isCurrent ? circle(RADIUS - 9, "solid", INK) : emptyImage;
  const inside = state === machine.final ? circle(RADIUS - 5, "outline", LINE) : emptyImage;
  const disc = circle(RADIUS, "solid", machine.colors[state]);
  return overlay(name, marker, inside, circle(RADIUS, "outline", LINE), disc);
}

/** Adds an arrow between two states: over them if it leads right, and under them if it leads left. */
function addArrow(fromX: number, toX: number, keys: readonly string[], scene: Image): Image {
  const side = fromX <= toX ? 1 : -1;
  const [across, up] = fromX === toX ? [13, 36] : [31, 23]; // from a state's centre to its rim
  const [startX, endX] = [fromX + across * side, toX - across * side];
  const y = STATES_Y - up * side;
  // A curve leaves each end by `pull` times the distance between them, and rises 3/4 of that.
  const rise = fromX === toX ? 44 : 20 + Math.abs(toX - fromX) / 10;
  const pull = rise / 0.75 / Math.abs(endX - startX);
  const curved = sceneCurve(scene, startX, y, 90 * side, pull, endX, y, -90 * side, pull, LINE);
  const head = rotate(90 + 90 * side, triangle(12, "solid", INK));
  const pointed = placeImage(head, endX, y - 4 * side, curved);
  return placeImage(
    text(keys.join(", "), 18, INK),
    (fromX + toX) / 2,
    y - (rise + 13) * side,
    pointed,
  );
}

/** Lists a machine's states. */
function statesOf<State extends string>(machine: Machine<State>): readonly State[] {
  return Object.keys(machine.colors) as State[];
}

/** Lists the keys that lead from one state to another. */
function keysBetween<State extends string>(
  machine: Machine<State>,
  from: State,
  to: State,
): readonly string[] {
  return exitsOf(machine, from)
    .filter((exit) => exit.to === to)
    .map((exit) => showKey(exit.key));
}

/** Writes a key so that it can be seen, even if it is a space or a tab. */
function showKey(key: KeyEvent): string {
  return isCharacter(key) && key !== " " ? key : JSON.stringify(key);
}
