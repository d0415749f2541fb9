import { color, isCharacter, type KeyEvent, type Program } from "big-bang-ts";
import { draw, report } from "./draw.ts";
import { follow, isOver, type Machine, type Run } from "./machine.ts";

/** Accepts a, then any number of b or c, then d. */
export const ABCD: Machine<"start" | "middle" | "done"> = {
  title: "a (b | c)* d",
  initial: "start",
  final: "done",
  transitions: [
    { from: "start", key: "a", to: "middle" },
    { from: "middle", key: "b", to: "middle" },
    { from: "middle", key: "c", to: "middle" },
    { from: "middle", key: "d", to: "done" },
  ],
  colors: { start: "white", middle: color(255, 224, 130), done: color(150, 222, 160) },
};

/** Makes the program that runs a machine. */
export function runMachine<State extends string>(machine: Machine<State>): Program<Run<State>> {
  return {
    name: "Finite state machine",
    initial: { kind: "at", state: machine.initial },
    onKey: (run, key) => (isInput(machine, key) ? follow(machine, run, key) : run),
    toDraw: (run) => draw(machine, run),
    stopWhen: (run) => isOver(machine, run),
    keyRepeat: false,
    controls: Object.fromEntries(machine.transitions.map(({ key }) => [key, "feed the machine"])),
    describe: (run) => report(machine, run),
  };
}

/** Says whether a key is meant for the machine. Tab, Shift and the wheel only move about the page. */
function isInput<State extends string>(machine: Machine<State>, key: KeyEvent): boolean {
  return isCharacter(key) || machine.transitions.some((transition) => transition.key === key);
}

export default runMachine(ABCD);
