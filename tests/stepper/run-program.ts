// The playground's compiler, loader and stepper, without a browser around them.
import { checkError, checkExpect, checkSatisfied, checkWithin } from "big-bang-ts";
import { compile, compileInteraction } from "../../playground/language/compile.ts";
import { createLoader } from "../../playground/runner/modules.ts";
import { outline } from "../../playground/stepper/language/outline.ts";
import { createStepper } from "../../playground/stepper/runner/stepper.ts";
import { showValue } from "../../src/messages/show-value.ts";
import { runFile } from "../../src/tools/project/runner.ts";

function readable(compiled) {
  if (compiled.kind === "unreadable") throw new Error(compiled.problem.message);
  return compiled;
}

/** A busy machine must not cut a recording short. */
const processorTime = () => process.cpuUsage().user / 1000;

/** Runs program.ts. `playback` stands for the debugger. */
export async function runProgram(code, playback = () => undefined, now = processorTime) {
  const files = typeof code === "string" ? { "program.ts": code } : code;
  const outlines = Object.entries(files).map(([file, text]) => outline(file, text));
  const stepper = createStepper({
    paint: (image) => `‹${showValue(image)}›`,
    scope: () => loader.scope,
    playback,
    now,
    unlisted: (task) => task(),
  });
  /** The arguments of each check as it ran, and of the one that was last stepped through. */
  const checks = [];
  const stepped = { args: undefined };
  const programs = [];
  const listed =
    (check) =>
    (...args) => {
      if (stepper.isRecording()) return check(...(stepped.args = args));
      let hasPassed = true;
      try {
        check(...args);
      } catch {
        hasPassed = false;
      }
      checks.push({ args, hasPassed, id: stepper.mark({ kind: "check", hasPassed }).steps });
    };
  const library = Object.fromEntries(
    Object.entries({ checkError, checkExpect, checkSatisfied, checkWithin }).map(
      ([name, check]) => [name, listed(check)],
    ),
  );
  const loader = createLoader(
    { modules: Object.entries(files).map((file) => readable(compile(...file))), sprites: {} },
    {
      library,
      testing: { checkProgram: () => undefined },
    },
    { print: (value) => (printed = value), loop() {}, stepper: stepper.hooksFor },
  );
  let printed;
  const runner = { start: (program) => programs.push(program) };
  await runFile(
    runner,
    () => loader.load("program.ts"),
    () => undefined,
  );
  const open = (subject) => stepper.obey({ kind: "open", subject, outlines });

  return {
    checks,
    stepped,
    program: programs[0],
    open,
    openLine: (text) => open({ kind: "line", outline: readable(compileInteraction(text)).outline }),
    move: (kind, rest = {}) => stepper.obey({ kind, ...rest }),
    root: stepper.root,
    /** What the prompt gives for this line, with no stepper. */
    async evaluate(text) {
      printed = undefined;
      await loader.interact(readable(compileInteraction(text)));
      return printed;
    },
  };
}

export function shapeText(shape) {
  if (typeof shape === "string") return shape;
  return shape.open + shape.items.map((it) => it.map(shapeText).join("")).join(", ") + shape.close;
}

export function codeText(code) {
  return code.map((it) => (typeof it === "string" ? it : shapeText(it.value))).join("");
}

/** A view's code, with «marks» round what the next step works on. */
export function markedText({ code }) {
  const [before, focus, after] = code.map(codeText);
  return focus === "" ? before + after : `${before}«${focus}»${after}`;
}

export function sentenceText({ sentence }) {
  return sentence.map((it) => it.words ?? codeText(it.code)).join(" ");
}

/** Each view that Next leads through, from this one on. */
export function walk(run, first, most = 2000) {
  const views = [first];
  while (views.at(-1).can.next && views.length < most) views.push(run.move("next"));
  return views;
}

export function trailOf({ trail }) {
  return trail.map(({ text }) => text);
}
