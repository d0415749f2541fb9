// A program that uses every type and signature of release 0.1.0. It is compiled, and never run.
// An exported type is named through its import, as in a user's program, so it means today's.
import * as main from "big-bang-ts";
import * as course from "big-bang-ts/course";
import * as debugging from "big-bang-ts/debugger";
import preset from "big-bang-ts/eslint";
import * as testing from "big-bang-ts/testing";
import "big-bang-ts/vitest";
import type { Linter } from "eslint";
import type { Arbitrary } from "fast-check";
import type { Either } from "fp-ts/lib/Either.js";
import { expect } from "vitest";

// The types, as they were declared.

interface Options {
  readonly parent?: Element | null;
  readonly seed?: number;
}
interface Running<W> {
  readonly done: Promise<W>;
  readonly world: () => W;
  readonly trace: () => main.Trace<W>;
  readonly send: (event: main.WorldEvent) => void;
  readonly pause: () => void;
  readonly resume: () => void;
  readonly stop: () => void;
  readonly subscribe: (listener: Subscriber<W>) => () => void;
}
interface Trace<W = unknown> {
  readonly seed: number;
  readonly events: readonly main.WorldEvent[];
  readonly from?: W;
  readonly checksums?: readonly Checksum[];
}
type WorldEvent =
  | {
      readonly kind: "tick";
      readonly count: number;
    }
  | {
      readonly kind: "key";
      readonly key: main.KeyEvent;
    }
  | {
      readonly kind: "release";
      readonly key: main.KeyEvent;
    }
  | {
      readonly kind: "mouse";
      readonly x: number;
      readonly y: number;
      readonly action: main.MouseAction;
    }
  | {
      readonly kind: "load";
      readonly text: string;
    };
type KeyEvent =
  | "left"
  | "right"
  | "up"
  | "down"
  | "\r"
  | "\t"
  | "\b"
  | ""
  | "escape"
  | "shift"
  | "control"
  | "home"
  | "end"
  | "prior"
  | "next"
  | "insert"
  | "pause"
  | "clear"
  | "cancel"
  | "select"
  | "execute"
  | "help"
  | "menu"
  | "capital"
  | "numlock"
  | "scroll"
  | "snapshot"
  | "rshift"
  | "rcontrol"
  | "wheel-up"
  | "wheel-down"
  | "wheel-left"
  | "wheel-right"
  | "1"
  | "2"
  | "3"
  | "4"
  | "5"
  | "6"
  | "7"
  | "8"
  | "9"
  | "0"
  | "f1"
  | "f2"
  | "f3"
  | "f4"
  | "f5"
  | "f6"
  | "f7"
  | "f8"
  | "f9"
  | "f11"
  | "f12"
  | "f13"
  | "f14"
  | "f15"
  | "f16"
  | "f17"
  | "f18"
  | "f19"
  | "f10"
  | "f21"
  | "f22"
  | "f23"
  | "f24"
  | "f20"
  | "a"
  | "b"
  | "c"
  | "d"
  | "e"
  | "f"
  | "g"
  | "h"
  | "i"
  | "j"
  | "k"
  | "l"
  | "m"
  | "n"
  | "o"
  | "p"
  | "q"
  | "r"
  | "s"
  | "t"
  | "u"
  | "v"
  | "w"
  | "x"
  | "y"
  | "z"
  | "A"
  | "B"
  | "C"
  | "D"
  | "E"
  | "F"
  | "G"
  | "H"
  | "I"
  | "J"
  | "K"
  | "L"
  | "M"
  | "N"
  | "O"
  | "P"
  | "Q"
  | "R"
  | "S"
  | "T"
  | "U"
  | "V"
  | "W"
  | "X"
  | "Y"
  | "Z"
  | " "
  | "!"
  | '"'
  | "#"
  | "$"
  | "%"
  | "&"
  | "'"
  | "("
  | ")"
  | "*"
  | "+"
  | ","
  | "-"
  | "."
  | "/"
  | ":"
  | ";"
  | "<"
  | "="
  | ">"
  | "?"
  | "@"
  | "["
  | "\\"
  | "]"
  | "^"
  | "_"
  | "`"
  | "{"
  | "|"
  | "}"
  | "~";
type MouseAction = "button-down" | "button-up" | "drag" | "move" | "enter" | "leave";
interface Checksum {
  readonly step: number;
  readonly hash: string;
}
type Subscriber<W> = (before: W, event: main.WorldEvent, after: W) => void;
interface Program<W> {
  readonly initial: W;
  readonly toDraw: (world: W) => main.Image;
  readonly onStart?: (world: W, seed: main.Seed) => W;
  readonly onTick?: (world: W) => W;
  readonly onKey?: (world: W, key: main.KeyEvent) => W;
  readonly onRelease?: (world: W, key: main.KeyEvent) => W;
  readonly onMouse?: (world: W, x: number, y: number, action: main.MouseAction) => W;
  readonly toSave?: (world: W) => string;
  readonly onLoad?: (world: W, text: string) => W;
  readonly stopWhen?: (world: W) => boolean;
  readonly lastScene?: (world: W) => main.Image;
  readonly checkWith?: (world: W) => boolean;
  readonly name?: string;
  readonly size?: {
    readonly width: number;
    readonly height: number;
  };
  readonly ticksPerSecond?: number;
  readonly keyRepeat?: boolean;
  readonly controls?: Partial<Record<main.KeyEvent, string>>;
  readonly describe?: (world: W) => string;
}
interface Seed {
  readonly randomState: number;
}
interface Posn {
  readonly x: number;
  readonly y: number;
}
interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}
type Side = "left" | "right" | "top" | "bottom";
type HeldKeys = readonly main.KeyEvent[];
interface Random {
  readonly int: (low: number, high: number) => number;
  readonly real: (low: number, high: number) => number;
  readonly choice: <T>(list: readonly T[]) => T;
  readonly shuffle: <T>(list: readonly T[]) => T[];
}
interface Start<W> {
  readonly seed?: number | undefined;
  readonly from?: W | undefined;
}
type Mode = "solid" | "outline" | number;
type ImageColor = main.ColorName | (string & Record<never, never>) | main.Color;
type ColorName =
  | "aliceblue"
  | "antiquewhite"
  | "aqua"
  | "aquamarine"
  | "azure"
  | "beige"
  | "bisque"
  | "black"
  | "blanchedalmond"
  | "blue"
  | "blueviolet"
  | "brown"
  | "burlywood"
  | "cadetblue"
  | "chartreuse"
  | "chocolate"
  | "coral"
  | "cornflowerblue"
  | "cornsilk"
  | "crimson"
  | "cyan"
  | "darkblue"
  | "darkbrown"
  | "darkcyan"
  | "darkgoldenrod"
  | "darkgray"
  | "darkgreen"
  | "darkkhaki"
  | "darkmagenta"
  | "darkolivegreen"
  | "darkorange"
  | "darkorchid"
  | "darkpink"
  | "darkpurple"
  | "darkred"
  | "darksalmon"
  | "darkseagreen"
  | "darkslateblue"
  | "darkslategray"
  | "darkturquoise"
  | "darkviolet"
  | "darkyellow"
  | "deeppink"
  | "deepskyblue"
  | "dimgray"
  | "dodgerblue"
  | "firebrick"
  | "floralwhite"
  | "forestgreen"
  | "fuchsia"
  | "gainsboro"
  | "ghostwhite"
  | "gold"
  | "goldenrod"
  | "gray"
  | "green"
  | "greenyellow"
  | "honeydew"
  | "hotpink"
  | "indianred"
  | "indigo"
  | "ivory"
  | "khaki"
  | "lavender"
  | "lavenderblush"
  | "lawngreen"
  | "lemonchiffon"
  | "lightblue"
  | "lightbrown"
  | "lightcoral"
  | "lightcyan"
  | "lightgoldenrod"
  | "lightgoldenrodyellow"
  | "lightgray"
  | "lightgreen"
  | "lightorange"
  | "lightpink"
  | "lightpurple"
  | "lightred"
  | "lightsalmon"
  | "lightseagreen"
  | "lightskyblue"
  | "lightslategray"
  | "lightsteelblue"
  | "lightturquoise"
  | "lightyellow"
  | "lime"
  | "limegreen"
  | "linen"
  | "magenta"
  | "maroon"
  | "mediumaquamarine"
  | "mediumblue"
  | "mediumbrown"
  | "mediumcyan"
  | "mediumforestgreen"
  | "mediumgoldenrod"
  | "mediumgray"
  | "mediumgreen"
  | "mediumorange"
  | "mediumorchid"
  | "mediumpink"
  | "mediumpurple"
  | "mediumred"
  | "mediumseagreen"
  | "mediumslateblue"
  | "mediumspringgreen"
  | "mediumturquoise"
  | "mediumvioletred"
  | "mediumyellow"
  | "midnightblue"
  | "mintcream"
  | "mistyrose"
  | "moccasin"
  | "navajowhite"
  | "navy"
  | "oldlace"
  | "olive"
  | "olivedrab"
  | "orange"
  | "orangered"
  | "orchid"
  | "palegoldenrod"
  | "palegreen"
  | "paleturquoise"
  | "palevioletred"
  | "papayawhip"
  | "peachpuff"
  | "peru"
  | "pink"
  | "plum"
  | "powderblue"
  | "purple"
  | "red"
  | "rosybrown"
  | "royalblue"
  | "saddlebrown"
  | "salmon"
  | "sandybrown"
  | "seagreen"
  | "seashell"
  | "sienna"
  | "silver"
  | "skyblue"
  | "slateblue"
  | "slategray"
  | "snow"
  | "springgreen"
  | "steelblue"
  | "tan"
  | "teal"
  | "thistle"
  | "tomato"
  | "turquoise"
  | "violet"
  | "violetred"
  | "wheat"
  | "white"
  | "whitesmoke"
  | "yellow"
  | "yellowgreen"
  | "transparent";
interface Color {
  readonly red: number;
  readonly green: number;
  readonly blue: number;
  readonly alpha: number;
}
interface Pen {
  readonly color: main.ImageColor;
  readonly width: number;
  readonly style: main.PenStyle;
  readonly cap: main.PenCap;
  readonly join: main.PenJoin;
}
type PenStyle = "solid" | "dot" | "long-dash" | "short-dash" | "dot-dash";
type PenCap = "round" | "projecting" | "butt";
type PenJoin = "round" | "bevel" | "miter";
type FontFamily =
  "symbol" | "default" | "decorative" | "roman" | "script" | "swiss" | "modern" | "system";
type FontStyle = "normal" | "italic" | "slant";
type FontWeight = "normal" | "bold" | "light";
type YPlace = "top" | "bottom" | "middle" | "center" | "baseline" | "pinhole";
type XPlace = "left" | "right" | "middle" | "center" | "pinhole";
interface PulledPoint extends main.Posn {
  readonly leftPull: number;
  readonly leftAngle: number;
  readonly rightPull: number;
  readonly rightAngle: number;
}
interface CheckOptions<W> {
  readonly always?: Readonly<Record<string, (world: W) => boolean>>;
  readonly everyStep?: Readonly<
    Record<string, (before: W, event: main.WorldEvent, after: W) => boolean>
  >;
  readonly eventually?: Readonly<Record<string, Eventually<W>>>;
  readonly progress?: (world: W) => number;
  readonly worlds?: Arbitrary<W>;
  readonly events?: Arbitrary<main.WorldEvent>;
  readonly seed?: number;
  readonly maxEvents?: number;
}
interface Eventually<W> {
  readonly whenever: (world: W) => boolean;
  readonly reaches: (world: W) => boolean;
  readonly withinTicks: number;
}
interface CheckReport {
  readonly runs: number;
  readonly steps: number;
  readonly triggered: Readonly<Record<string, number>>;
}
interface FindOptions<W> {
  readonly goal: (world: W) => boolean;
  readonly progress?: (world: W) => number;
  readonly from?: W;
  readonly seed?: number;
  readonly maxEvents?: number;
}
interface Debugger {
  readonly load: <W>(program: main.Program<W>) => void;
  readonly open: (trace: main.Trace) => void;
  readonly stop: () => void;
}
interface Item {
  readonly name: string;
  readonly points: number;
  readonly judge: (submission: course.Submission) => Promise<string | undefined> | Promise<void>;
}
interface Submission {
  readonly start: (options?: Opening) => Promise<course.Frame>;
  readonly call: (name: string, ...args: readonly unknown[]) => Promise<unknown>;
}
interface Opening {
  readonly seed?: number;
  readonly call?: readonly [string, ...unknown[]];
}
interface Frame {
  readonly width: number;
  readonly height: number;
  readonly ticksPerSecond: number;
  readonly tick: number;
  readonly isStopped: boolean;
  readonly texts: readonly string[];
  readonly previous: course.Frame | undefined;
  readonly labeled: (name: string) => readonly main.Box[];
  readonly find: (name: string) => main.Box;
  readonly play: (events: readonly main.WorldEvent[]) => Promise<readonly course.Frame[]>;
  readonly after: (events: readonly main.WorldEvent[]) => Promise<course.Frame>;
  readonly shapesIn: (box: main.Box) => Promise<readonly PaintedShape[]>;
}
interface PaintedShape {
  readonly box: main.Box;
  readonly alpha: number;
  readonly look: string;
}
interface TestPlan {
  readonly tests: string;
  readonly replaces: readonly string[];
  readonly solutions: readonly string[];
  readonly faults: Readonly<Record<string, string>>;
  readonly points: {
    readonly passing: number;
    readonly eachFault: number;
  };
}

// What users write is still accepted, field by field, and what they read holds nothing new.

function writeRunning<W>(value: Running<W>): main.Running<W> {
  value satisfies main.Running<W>;
  return {
    done: value.done,
    world: value.world,
    trace: value.trace,
    send: value.send,
    pause: value.pause,
    resume: value.resume,
    stop: value.stop,
    subscribe: value.subscribe,
  };
}
function readRunning<W>(value: main.Running<W>): Running<W> {
  return value;
}
function writeTrace<W>(value: Trace<W>): main.Trace<W> {
  value satisfies main.Trace<W>;
  return { seed: value.seed, events: value.events, from: value.from, checksums: value.checksums };
}
function readTrace<W>(value: main.Trace<W>): Trace<W> {
  return value;
}
function writeWorldEvent(value: WorldEvent): main.WorldEvent {
  return value;
}
function readWorldEvent(value: main.WorldEvent): WorldEvent {
  return value;
}
function writeKeyEvent(value: KeyEvent): main.KeyEvent {
  return value;
}
function readKeyEvent(value: main.KeyEvent): KeyEvent {
  return value;
}
function writeMouseAction(value: MouseAction): main.MouseAction {
  return value;
}
function readMouseAction(value: main.MouseAction): MouseAction {
  return value;
}
function writeProgram<W>(value: Program<W>): main.Program<W> {
  value satisfies main.Program<W>;
  return {
    initial: value.initial,
    toDraw: value.toDraw,
    onStart: value.onStart,
    onTick: value.onTick,
    onKey: value.onKey,
    onRelease: value.onRelease,
    onMouse: value.onMouse,
    toSave: value.toSave,
    onLoad: value.onLoad,
    stopWhen: value.stopWhen,
    lastScene: value.lastScene,
    checkWith: value.checkWith,
    name: value.name,
    size: value.size,
    ticksPerSecond: value.ticksPerSecond,
    keyRepeat: value.keyRepeat,
    controls: value.controls,
    describe: value.describe,
  };
}
function readProgram<W>(value: main.Program<W>): Program<W> {
  return value;
}
function writeSeed(value: Seed): main.Seed {
  value satisfies main.Seed;
  return { randomState: value.randomState };
}
function readSeed(value: main.Seed): Seed {
  return value;
}
function writePosn(value: Posn): main.Posn {
  value satisfies main.Posn;
  return { x: value.x, y: value.y };
}
function readPosn(value: main.Posn): Posn {
  return value;
}
function writeBox(value: Box): main.Box {
  value satisfies main.Box;
  return { left: value.left, top: value.top, width: value.width, height: value.height };
}
function readBox(value: main.Box): Box {
  return value;
}
function writeSide(value: Side): main.Side {
  return value;
}
function readSide(value: main.Side): Side {
  return value;
}
function writeHeldKeys(value: HeldKeys): main.HeldKeys {
  return value;
}
function readHeldKeys(value: main.HeldKeys): HeldKeys {
  return value;
}
function writeRandom(value: Random): main.Random {
  value satisfies main.Random;
  return { int: value.int, real: value.real, choice: value.choice, shuffle: value.shuffle };
}
function readRandom(value: main.Random): Random {
  return value;
}
function writeMode(value: Mode): main.Mode {
  return value;
}
function writeImageColor(value: ImageColor): main.ImageColor {
  return value;
}
function writeColorName(value: ColorName): main.ColorName {
  return value;
}
function writeColor(value: Color): main.Color {
  value satisfies main.Color;
  return { red: value.red, green: value.green, blue: value.blue, alpha: value.alpha };
}
function readColor(value: main.Color): Color {
  return value;
}
function writePen(value: Pen): main.Pen {
  value satisfies main.Pen;
  return {
    color: value.color,
    width: value.width,
    style: value.style,
    cap: value.cap,
    join: value.join,
  };
}
function readPen(value: main.Pen): Pen {
  return value;
}
function writePenStyle(value: PenStyle): main.PenStyle {
  return value;
}
function readPenStyle(value: main.PenStyle): PenStyle {
  return value;
}
function writePenCap(value: PenCap): main.PenCap {
  return value;
}
function readPenCap(value: main.PenCap): PenCap {
  return value;
}
function writePenJoin(value: PenJoin): main.PenJoin {
  return value;
}
function readPenJoin(value: main.PenJoin): PenJoin {
  return value;
}
function writeFontFamily(value: FontFamily): main.FontFamily {
  return value;
}
function writeFontStyle(value: FontStyle): main.FontStyle {
  return value;
}
function writeFontWeight(value: FontWeight): main.FontWeight {
  return value;
}
function writeYPlace(value: YPlace): main.YPlace {
  return value;
}
function writeXPlace(value: XPlace): main.XPlace {
  return value;
}
function writePulledPoint(value: PulledPoint): main.PulledPoint {
  value satisfies main.PulledPoint;
  return {
    leftPull: value.leftPull,
    leftAngle: value.leftAngle,
    rightPull: value.rightPull,
    rightAngle: value.rightAngle,
    x: value.x,
    y: value.y,
  };
}
function readPulledPoint(value: main.PulledPoint): PulledPoint {
  return value;
}
function writeCheckOptions<W>(value: CheckOptions<W>): testing.CheckOptions<W> {
  value satisfies testing.CheckOptions<W>;
  return {
    always: value.always,
    everyStep: value.everyStep,
    eventually: value.eventually,
    progress: value.progress,
    worlds: value.worlds,
    events: value.events,
    seed: value.seed,
    maxEvents: value.maxEvents,
  };
}
function readCheckOptions<W>(value: testing.CheckOptions<W>): CheckOptions<W> {
  return value;
}
function readCheckReport(value: testing.CheckReport): CheckReport {
  return value;
}
function readDebugger(value: debugging.Debugger): Debugger {
  return value;
}
function writeItem(value: Item): course.Item {
  value satisfies course.Item;
  return { name: value.name, points: value.points, judge: value.judge };
}
function readSubmission(value: course.Submission): Submission {
  return value;
}
function readFrame(value: course.Frame): Frame {
  return value;
}

function readItem(value: course.Item): Omit<Item, "judge"> {
  return value;
}
function judge(item: course.Item, submission: course.Submission): Promise<unknown> {
  return item.judge(submission);
}
function writeNestedRecords(submission: course.Submission, running: main.Running<number>): void {
  submission.start({ seed: 1, call: ["breakout", { rows: 1 }] });
  running.subscribe((before, event, after) => [before + after, event.kind]);
  ({
    soon: { whenever: (n) => n > 0, reaches: (n) => n > 1, withinTicks: 1 },
  }) satisfies testing.CheckOptions<number>["eventually"];
  ({ seed: 0, events: [], checksums: [{ step: 0, hash: "" }] }) satisfies main.Trace;
}

// Each function, called with all its arguments and with the fewest.

function checkExpect<T>(actual: T, expected: NoInfer<T>): void {
  return main.checkExpect<T>(actual, expected);
}
function checkWithin<T>(actual: T, expected: NoInfer<T>, delta: number): void {
  return main.checkWithin<T>(actual, expected, delta);
}
function animate(draw: (tickCount: number) => main.Image, options?: Options): main.Running<number> {
  main.animate(draw);
  if (options) main.animate(draw, { parent: options.parent, seed: options.seed });
  return main.animate(draw, options);
}
function bigBang<W>(program: main.Program<W>, options?: Options): main.Running<W> {
  main.bigBang(program);
  if (options) main.bigBang(program, { parent: options.parent, seed: options.seed });
  return main.bigBang<W>(program, options);
}
function isCharacter(key: string): boolean {
  return main.isCharacter(key);
}
function addPosn(a: main.Posn, b: main.Posn): main.Posn {
  return main.addPosn(a, b);
}
function angleOf(move: main.Posn): number {
  return main.angleOf(move);
}
function distance(a: main.Posn, b: main.Posn): number {
  return main.distance(a, b);
}
function posn(x: number, y: number): main.Posn {
  return main.posn(x, y);
}
function scalePosn(factor: number, move: main.Posn): main.Posn {
  return main.scalePosn(factor, move);
}
function subtractPosn(a: main.Posn, b: main.Posn): main.Posn {
  return main.subtractPosn(a, b);
}
function clamp(value: number, low: number, high: number): number {
  return main.clamp(value, low, high);
}
function wrap(value: number, low: number, high: number): number {
  return main.wrap(value, low, high);
}
function cosDegrees(degrees: number): number {
  return main.cosDegrees(degrees);
}
function sinDegrees(degrees: number): number {
  return main.sinDegrees(degrees);
}
function boxAround(center: main.Posn, width: number, height: number): main.Box {
  return main.boxAround(center, width, height);
}
function centerOf(box: main.Box): main.Posn {
  return main.centerOf(box);
}
function boxesOverlap(a: main.Box, b: main.Box): boolean {
  return main.boxesOverlap(a, b);
}
function circleHitsBox(center: main.Posn, radius: number, box: main.Box): boolean {
  return main.circleHitsBox(center, radius, box);
}
function sidesHit(center: main.Posn, radius: number, box: main.Box): readonly main.Side[] {
  return main.sidesHit(center, radius, box);
}
function holdKey(keys: main.HeldKeys, key: main.KeyEvent): main.HeldKeys {
  return main.holdKey(keys, key);
}
function isHeld(keys: main.HeldKeys, key: main.KeyEvent): boolean {
  return main.isHeld(keys, key);
}
function releaseKey(keys: main.HeldKeys, key: main.KeyEvent): main.HeldKeys {
  return main.releaseKey(keys, key);
}
function update<W>(
  world: W,
  change: (draft: main.Draft<W>) => void | number | string | boolean,
): W {
  return main.update<W>(world, change);
}
function makeSeed(n: number): main.Seed {
  return main.makeSeed(n);
}
function withRandom<T>(seed: main.Seed, use: (random: main.Random) => T): [T, main.Seed] {
  return main.withRandom<T>(seed, use);
}
function load(text: string): main.WorldEvent {
  return main.load(text);
}
function mouse(x: number, y: number, action: main.MouseAction): main.WorldEvent {
  return main.mouse(x, y, action);
}
function press(key: main.KeyEvent): main.WorldEvent {
  return main.press(key);
}
function release(key: main.KeyEvent): main.WorldEvent {
  return main.release(key);
}
function ticks(count: number): main.WorldEvent {
  return main.ticks(count);
}
function initialWorld<W>(program: main.Program<W>, seed?: number): W {
  main.initialWorld(program);
  return main.initialWorld<W>(program, seed);
}
function step<W>(program: main.Program<W>, world: W, event: main.WorldEvent): W {
  return main.step<W>(program, world, event);
}
function simulate<W>(
  program: main.Program<W>,
  events: readonly main.WorldEvent[],
  start?: Start<W>,
): W {
  main.simulate(program, events);
  if (start) main.simulate(program, events, { seed: start.seed, from: start.from });
  return main.simulate<W>(program, events, start);
}
function sceneOf<W>(program: main.Program<W>, world: W): main.Image {
  return main.sceneOf<W>(program, world);
}
function replay<W>(program: main.Program<W>, trace: main.Trace): Either<main.BigBangError, W> {
  return main.replay<W>(program, trace);
}
function serializeTrace(trace: main.Trace): string {
  return main.serializeTrace(trace);
}
function parseTrace(text: string): Either<main.BigBangError, main.Trace> {
  return main.parseTrace(text);
}
function circle(radius: number, mode: main.Mode, color: main.ImageColor | main.Pen): main.Image {
  return main.circle(radius, mode, color);
}
function ellipse(
  width: number,
  height: number,
  mode: main.Mode,
  color: main.ImageColor | main.Pen,
): main.Image {
  return main.ellipse(width, height, mode, color);
}
function rectangle(
  width: number,
  height: number,
  mode: main.Mode,
  color: main.ImageColor | main.Pen,
): main.Image {
  return main.rectangle(width, height, mode, color);
}
function square(side: number, mode: main.Mode, color: main.ImageColor | main.Pen): main.Image {
  return main.square(side, mode, color);
}
function wedge(
  radius: number,
  degrees: number,
  mode: main.Mode,
  color: main.ImageColor | main.Pen,
): main.Image {
  return main.wedge(radius, degrees, mode, color);
}
function triangle(side: number, mode: main.Mode, color: main.ImageColor | main.Pen): main.Image {
  return main.triangle(side, mode, color);
}
function rightTriangle(
  width: number,
  height: number,
  mode: main.Mode,
  color: main.ImageColor | main.Pen,
): main.Image {
  return main.rightTriangle(width, height, mode, color);
}
function isoscelesTriangle(
  side: number,
  angle: number,
  mode: main.Mode,
  color: main.ImageColor | main.Pen,
): main.Image {
  return main.isoscelesTriangle(side, angle, mode, color);
}
function star(side: number, mode: main.Mode, color: main.ImageColor | main.Pen): main.Image {
  return main.star(side, mode, color);
}
function rhombus(
  side: number,
  angle: number,
  mode: main.Mode,
  color: main.ImageColor | main.Pen,
): main.Image {
  return main.rhombus(side, angle, mode, color);
}
function regularPolygon(
  side: number,
  count: number,
  mode: main.Mode,
  color: main.ImageColor | main.Pen,
): main.Image {
  return main.regularPolygon(side, count, mode, color);
}
function starPolygon(
  side: number,
  count: number,
  step: number,
  mode: main.Mode,
  color: main.ImageColor | main.Pen,
): main.Image {
  return main.starPolygon(side, count, step, mode, color);
}
function radialStar(
  count: number,
  innerRadius: number,
  outerRadius: number,
  mode: main.Mode,
  color: main.ImageColor | main.Pen,
): main.Image {
  return main.radialStar(count, innerRadius, outerRadius, mode, color);
}
function line(x: number, y: number, color: main.ImageColor | main.Pen): main.Image {
  return main.line(x, y, color);
}
function text(string: string, size: number, color: main.ImageColor): main.Image {
  return main.text(string, size, color);
}
function textFont(
  string: string,
  size: number,
  color: main.ImageColor,
  face: string | false | null | undefined,
  family: main.FontFamily,
  style: main.FontStyle,
  weight: main.FontWeight,
  underlined: boolean,
): main.Image {
  return main.textFont(string, size, color, face, family, style, weight, underlined);
}
function beside(...images: readonly main.Image[]): main.Image {
  return main.beside(...images);
}
function besideAlign(yPlace: main.YPlace, ...images: readonly main.Image[]): main.Image {
  return main.besideAlign(yPlace, ...images);
}
function above(...images: readonly main.Image[]): main.Image {
  return main.above(...images);
}
function aboveAlign(xPlace: main.XPlace, ...images: readonly main.Image[]): main.Image {
  return main.aboveAlign(xPlace, ...images);
}
function overlay(...images: readonly main.Image[]): main.Image {
  return main.overlay(...images);
}
function overlayAlign(
  xPlace: main.XPlace,
  yPlace: main.YPlace,
  ...images: readonly main.Image[]
): main.Image {
  return main.overlayAlign(xPlace, yPlace, ...images);
}
function overlayOffset(front: main.Image, x: number, y: number, back: main.Image): main.Image {
  return main.overlayOffset(front, x, y, back);
}
function overlayAlignOffset(
  xPlace: main.XPlace,
  yPlace: main.YPlace,
  front: main.Image,
  x: number,
  y: number,
  back: main.Image,
): main.Image {
  return main.overlayAlignOffset(xPlace, yPlace, front, x, y, back);
}
function overlayXY(front: main.Image, x: number, y: number, back: main.Image): main.Image {
  return main.overlayXY(front, x, y, back);
}
function underlay(...images: readonly main.Image[]): main.Image {
  return main.underlay(...images);
}
function underlayAlign(
  xPlace: main.XPlace,
  yPlace: main.YPlace,
  ...images: readonly main.Image[]
): main.Image {
  return main.underlayAlign(xPlace, yPlace, ...images);
}
function underlayOffset(back: main.Image, x: number, y: number, front: main.Image): main.Image {
  return main.underlayOffset(back, x, y, front);
}
function underlayAlignOffset(
  xPlace: main.XPlace,
  yPlace: main.YPlace,
  back: main.Image,
  x: number,
  y: number,
  front: main.Image,
): main.Image {
  return main.underlayAlignOffset(xPlace, yPlace, back, x, y, front);
}
function underlayXY(back: main.Image, x: number, y: number, front: main.Image): main.Image {
  return main.underlayXY(back, x, y, front);
}
function emptyScene(width: number, height: number, color?: main.ImageColor): main.Image {
  main.emptyScene(width, height);
  return main.emptyScene(width, height, color);
}
function placeImage(image: main.Image, x: number, y: number, scene: main.Image): main.Image {
  return main.placeImage(image, x, y, scene);
}
function placeImageAlign(
  image: main.Image,
  x: number,
  y: number,
  xPlace: main.XPlace,
  yPlace: main.YPlace,
  scene: main.Image,
): main.Image {
  return main.placeImageAlign(image, x, y, xPlace, yPlace, scene);
}
function placeImages(
  images: readonly main.Image[],
  posns: readonly main.Posn[],
  scene: main.Image,
): main.Image {
  return main.placeImages(images, posns, scene);
}
function placeImagesAlign(
  images: readonly main.Image[],
  posns: readonly main.Posn[],
  xPlace: main.XPlace,
  yPlace: main.YPlace,
  scene: main.Image,
): main.Image {
  return main.placeImagesAlign(images, posns, xPlace, yPlace, scene);
}
function putImage(image: main.Image, x: number, y: number, scene: main.Image): main.Image {
  return main.putImage(image, x, y, scene);
}
function rotate(degrees: number, image: main.Image): main.Image {
  return main.rotate(degrees, image);
}
function scale(factor: number, image: main.Image): main.Image {
  return main.scale(factor, image);
}
function scaleXY(xFactor: number, yFactor: number, image: main.Image): main.Image {
  return main.scaleXY(xFactor, yFactor, image);
}
function flipHorizontal(image: main.Image): main.Image {
  return main.flipHorizontal(image);
}
function flipVertical(image: main.Image): main.Image {
  return main.flipVertical(image);
}
function crop(x: number, y: number, width: number, height: number, image: main.Image): main.Image {
  return main.crop(x, y, width, height, image);
}
function cropAlign(
  xPlace: main.XPlace,
  yPlace: main.YPlace,
  width: number,
  height: number,
  image: main.Image,
): main.Image {
  return main.cropAlign(xPlace, yPlace, width, height, image);
}
function frame(image: main.Image): main.Image {
  return main.frame(image);
}
function colorFrame(color: main.ImageColor | main.Pen, image: main.Image): main.Image {
  return main.colorFrame(color, image);
}
function imageWidth(image: main.Image): number {
  return main.imageWidth(image);
}
function imageHeight(image: main.Image): number {
  return main.imageHeight(image);
}
function imageBaseline(image: main.Image): number {
  return main.imageBaseline(image);
}
function isImage(value: unknown): value is main.Image {
  return main.isImage(value);
}
function sameImage(one: main.Image, other: main.Image): boolean {
  return main.sameImage(one, other);
}
function label(name: string, image: main.Image): main.Image {
  return main.label(name, image);
}
function findLabeled(image: main.Image, name: string): readonly main.Box[] {
  return main.findLabeled(image, name);
}
function textsOf(image: main.Image): readonly string[] {
  return main.textsOf(image);
}
function color(red: number, green: number, blue: number, alpha?: number): main.Color {
  main.color(red, green, blue);
  return main.color(red, green, blue, alpha);
}
function isColor(value: unknown): boolean {
  return main.isColor(value);
}
function pen(
  color: main.ImageColor,
  width: number,
  style: main.PenStyle,
  cap: main.PenCap,
  join: main.PenJoin,
): main.Pen {
  return main.pen(color, width, style, cap, join);
}
function polygon(
  points: readonly (main.Posn | main.PulledPoint)[],
  mode: main.Mode,
  color: main.ImageColor | main.Pen,
): main.Image {
  return main.polygon(points, mode, color);
}
function pulledPoint(
  leftPull: number,
  leftAngle: number,
  x: number,
  y: number,
  rightPull: number,
  rightAngle: number,
): main.PulledPoint {
  return main.pulledPoint(leftPull, leftAngle, x, y, rightPull, rightAngle);
}
function pulledRegularPolygon(
  side: number,
  count: number,
  pull: number,
  angle: number,
  mode: main.Mode,
  color: main.ImageColor | main.Pen,
): main.Image {
  return main.pulledRegularPolygon(side, count, pull, angle, mode, color);
}
function addLine(
  image: main.Image,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  color: main.ImageColor | main.Pen,
): main.Image {
  return main.addLine(image, x1, y1, x2, y2, color);
}
function sceneLine(
  scene: main.Image,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  color: main.ImageColor | main.Pen,
): main.Image {
  return main.sceneLine(scene, x1, y1, x2, y2, color);
}
function addPolygon(
  image: main.Image,
  points: readonly (main.Posn | main.PulledPoint)[],
  mode: main.Mode,
  color: main.ImageColor | main.Pen,
): main.Image {
  return main.addPolygon(image, points, mode, color);
}
function scenePolygon(
  scene: main.Image,
  points: readonly (main.Posn | main.PulledPoint)[],
  mode: main.Mode,
  color: main.ImageColor | main.Pen,
): main.Image {
  return main.scenePolygon(scene, points, mode, color);
}
function addCurve(
  image: main.Image,
  x1: number,
  y1: number,
  angle1: number,
  pull1: number,
  x2: number,
  y2: number,
  angle2: number,
  pull2: number,
  color: main.ImageColor | main.Pen,
): main.Image {
  return main.addCurve(image, x1, y1, angle1, pull1, x2, y2, angle2, pull2, color);
}
function addSolidCurve(
  image: main.Image,
  x1: number,
  y1: number,
  angle1: number,
  pull1: number,
  x2: number,
  y2: number,
  angle2: number,
  pull2: number,
  color: main.ImageColor,
): main.Image {
  return main.addSolidCurve(image, x1, y1, angle1, pull1, x2, y2, angle2, pull2, color);
}
function sceneCurve(
  scene: main.Image,
  x1: number,
  y1: number,
  angle1: number,
  pull1: number,
  x2: number,
  y2: number,
  angle2: number,
  pull2: number,
  color: main.ImageColor | main.Pen,
): main.Image {
  return main.sceneCurve(scene, x1, y1, angle1, pull1, x2, y2, angle2, pull2, color);
}
function triangleSSS(
  sideA: number,
  sideB: number,
  sideC: number,
  mode: main.Mode,
  color: main.ImageColor | main.Pen,
): main.Image {
  return main.triangleSSS(sideA, sideB, sideC, mode, color);
}
function triangleASS(
  angleA: number,
  sideB: number,
  sideC: number,
  mode: main.Mode,
  color: main.ImageColor | main.Pen,
): main.Image {
  return main.triangleASS(angleA, sideB, sideC, mode, color);
}
function triangleSAS(
  sideA: number,
  angleB: number,
  sideC: number,
  mode: main.Mode,
  color: main.ImageColor | main.Pen,
): main.Image {
  return main.triangleSAS(sideA, angleB, sideC, mode, color);
}
function triangleSSA(
  sideA: number,
  sideB: number,
  angleC: number,
  mode: main.Mode,
  color: main.ImageColor | main.Pen,
): main.Image {
  return main.triangleSSA(sideA, sideB, angleC, mode, color);
}
function triangleAAS(
  angleA: number,
  angleB: number,
  sideC: number,
  mode: main.Mode,
  color: main.ImageColor | main.Pen,
): main.Image {
  return main.triangleAAS(angleA, angleB, sideC, mode, color);
}
function triangleASA(
  angleA: number,
  sideB: number,
  angleC: number,
  mode: main.Mode,
  color: main.ImageColor | main.Pen,
): main.Image {
  return main.triangleASA(angleA, sideB, angleC, mode, color);
}
function triangleSAA(
  sideA: number,
  angleB: number,
  angleC: number,
  mode: main.Mode,
  color: main.ImageColor | main.Pen,
): main.Image {
  return main.triangleSAA(sideA, angleB, angleC, mode, color);
}
function putPinhole(x: number, y: number, image: main.Image): main.Image {
  return main.putPinhole(x, y, image);
}
function centerPinhole(image: main.Image): main.Image {
  return main.centerPinhole(image);
}
function clearPinhole(image: main.Image): main.Image {
  return main.clearPinhole(image);
}
function pinholeX(image: main.Image): number | undefined {
  return main.pinholeX(image);
}
function pinholeY(image: main.Image): number | undefined {
  return main.pinholeY(image);
}
function overlayPinhole(...images: readonly main.Image[]): main.Image {
  return main.overlayPinhole(...images);
}
function underlayPinhole(...images: readonly main.Image[]): main.Image {
  return main.underlayPinhole(...images);
}
function loadBitmap(address: string | URL): Promise<main.Image> {
  return main.loadBitmap(address);
}
function colorListToBitmap(
  colors: readonly main.ImageColor[],
  width: number,
  height: number,
): main.Image {
  return main.colorListToBitmap(colors, width, height);
}
function imageToColorList(image: main.Image): readonly main.Color[] {
  return main.imageToColorList(image);
}
function freeze(
  ...areaAndImage:
    | [image: main.Image]
    | [width: number, height: number, image: main.Image]
    | [x: number, y: number, width: number, height: number, image: main.Image]
): main.Image {
  if (areaAndImage.length === 1) return main.freeze(...areaAndImage);
  if (areaAndImage.length === 3) return main.freeze(...areaAndImage);
  return main.freeze(...areaAndImage);
}
function toPng(image: main.Image): Promise<Uint8Array<ArrayBuffer>> {
  return main.toPng(image);
}
function toSvg(image: main.Image): string {
  return main.toSvg(image);
}
function checkProgram<W>(
  program: main.Program<W>,
  options?: testing.CheckOptions<W>,
): testing.CheckReport {
  testing.checkProgram(program);
  if (options)
    testing.checkProgram(program, {
      always: options.always,
      everyStep: options.everyStep,
      eventually: options.eventually,
      progress: options.progress,
      worlds: options.worlds,
      events: options.events,
      seed: options.seed,
      maxEvents: options.maxEvents,
    });
  return testing.checkProgram<W>(program, options);
}
function findPlay<W>(program: main.Program<W>, options: FindOptions<W>): main.Trace<W> | undefined {
  testing.findPlay(program, {
    goal: options.goal,
    progress: options.progress,
    from: options.from,
    seed: options.seed,
    maxEvents: options.maxEvents,
  });
  return testing.findPlay<W>(program, options);
}
function autoplay<W>(
  program: main.Program<W>,
  player: (scene: main.Image, world: W) => readonly main.WorldEvent[],
  options: {
    readonly seed?: number;
    readonly maxTicks: number;
  },
): main.Trace<W> {
  testing.autoplay(program, player, { seed: options.seed, maxTicks: options.maxTicks });
  return testing.autoplay<W>(program, player, options);
}
function eventsArbitrary<W>(program: main.Program<W>): Arbitrary<readonly main.WorldEvent[]> {
  return testing.eventsArbitrary<W>(program);
}
function realArbitrary(low: number, high: number): Arbitrary<number> {
  return testing.realArbitrary(low, high);
}
function debug<W>(program: main.Program<W>, options?: Options): debugging.Debugger {
  debugging.debug(program);
  if (options) debugging.debug(program, { parent: options.parent, seed: options.seed });
  return debugging.debug<W>(program, options);
}
function shared<T>(
  study: (submission: course.Submission) => Promise<T>,
): (submission: course.Submission) => Promise<T> {
  return course.shared<T>(study);
}
function testItems(plan: TestPlan): readonly course.Item[] {
  course.testItems({
    tests: plan.tests,
    replaces: plan.replaces,
    solutions: plan.solutions,
    faults: plan.faults,
    points: plan.points,
  });
  return course.testItems(plan);
}

// The other values.

main.emptyImage satisfies main.Image;
main.noKeys satisfies main.HeldKeys;
preset satisfies Linter.Config[];
expect(main.emptyImage).toDrawLike(main.emptyImage);
expect(main.emptyImage).toMatchImageSnapshot();

function narrow(value: unknown): main.Image | undefined {
  return main.isImage(value) ? value : undefined;
}

function makeErrors<W>(trace: main.Trace<W>, world: W, frame: course.Frame): main.BigBangError[] {
  return [
    new main.BigBangError(),
    new main.BigBangError("message", { cause: 1 }),
    new testing.CheckFailure<W>("message", { property: "name", trace, world }),
    new testing.CheckFailure("message", { property: "name", trace, world }, { cause: 1 }),
    new course.Failure("message"),
    new course.Failure("message", frame),
  ];
}
function readError(error: main.BigBangError): Error {
  return error;
}
function readCheckFailure<W>(failure: testing.CheckFailure<W>): {
  property: string;
  trace: main.Trace<W>;
  world: W;
} {
  return failure;
}
function readAnyCheckFailure(failure: testing.CheckFailure): unknown {
  return failure.world;
}
function readFailure(failure: course.Failure): course.Frame | undefined {
  return failure.frame;
}

interface World {
  readonly at: main.Posn;
  readonly pair: readonly [number, string];
  readonly list: readonly main.Posn[];
  readonly map: ReadonlyMap<string, main.Posn>;
  readonly set: ReadonlySet<number>;
  readonly image: main.Image;
  readonly seed: main.Seed;
}
function changeDraft(draft: main.Draft<World>, world: World): World {
  draft.at.x += 1;
  draft.pair[0] = 1;
  draft.list.push(world.at);
  draft.list = world.list;
  draft.map.set("key", world.at);
  draft.set.add(1);
  draft.image = main.rotate(90, draft.image);
  draft.seed = main.withRandom(draft.seed, (random) => random.int(0, 1))[1];
  return draft;
}
