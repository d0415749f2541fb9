// Opens the stepper on the program that is running.
import { showThrown } from "../../../src/messages/show-value.ts";
import type { LanguageClient } from "../../language/client.ts";
import type { Files } from "../../language/protocol.ts";
import type { Visit } from "../../page/parts.ts";
import type { Sandbox } from "../../page/sandbox.ts";
import type { StepperAnswer, StepperOrder, Subject } from "../protocol.ts";
import { openStepperDialog, type StepperDialog } from "./dialog.ts";

export interface Stepping {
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
  let dialog: StepperDialog | undefined;

  return {
    async open(run, subject) {
      const send = (order: StepperOrder): void => run?.sandbox.send({ kind: "stepper", order });
      const opened = (dialog = openStepperDialog(send, visit));
      if (run === undefined) {
        opened.show({ refusal: "The program has stopped. Press Run first." });
        return;
      }
      try {
        const files = outlined.has(run) ? [] : Object.entries(run.files);
        const outlines = await Promise.all(files.map((file) => language.ask("outline", ...file)));
        if (opened !== dialog) return;
        outlined.add(run);
        send({ kind: "open", subject, outlines });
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
