// Opens the stepper on the program that is running.
import { showThrown } from "../../../src/messages/show-value.ts";
import type { LanguageClient } from "../../language/client.ts";
import type { Files } from "../../language/protocol.ts";
import type { Visit } from "../../page/parts.ts";
import type { Sandbox } from "../../page/sandbox.ts";
import type { StepperAnswer, StepperOrder, Subject } from "../protocol.ts";
import type { Outline } from "../syntax.ts";
import { openStepperDialog, type StepperDialog } from "./dialog.ts";

export interface Stepping {
  /** Reads the files that have changed ahead of time, so that opening need not wait for TypeScript. */
  prepare(files: Files): void;
  /** `run` is undefined once the program has stopped. */
  open(run: Steppable | undefined, subject: Subject): Promise<void>;
  hear(answer: StepperAnswer): void;
  close(): void;
}

export interface Steppable {
  readonly sandbox: Sandbox;
  readonly files: Files;
}

export function createStepping(language: LanguageClient, visit: Visit): Stepping {
  /** The runs whose files the stepper has read. */
  const outlined = new WeakSet<Steppable>();
  const outlines = new Map<string, { readonly text: string; readonly outline: Promise<Outline> }>();
  let dialog: StepperDialog | undefined;

  function outlineOf([file, text]: readonly [string, string]): Promise<Outline> {
    const last = outlines.get(file);
    if (last?.text === text) return last.outline;
    const outline = language.ask("outline", file, text);
    outlines.set(file, { text, outline });
    outline.catch(() => outlines.delete(file));
    return outline;
  }

  return {
    prepare: (files) => Object.entries(files).forEach((file) => void outlineOf(file)),
    async open(run, subject) {
      const send = (order: StepperOrder): void => run?.sandbox.send({ kind: "stepper", order });
      const opened = (dialog = openStepperDialog(send, visit));
      if (run === undefined) {
        opened.show({ refusal: "The program has stopped. Press Run first." });
        return;
      }
      try {
        const files = outlined.has(run) ? [] : Object.entries(run.files);
        const read = await Promise.all(files.map(outlineOf));
        if (opened !== dialog) return;
        outlined.add(run);
        send({ kind: "open", subject, outlines: read });
      } catch (thrown) {
        opened.show({ refusal: `TypeScript gave up: ${showThrown(thrown)}.` });
      }
    },
    hear: (answer) => dialog?.show(answer),
    close() {
      dialog?.close();
      dialog = undefined;
    },
  };
}
