import { element } from "../../../host/browser/dom.ts";
import type { State } from "../protocol.ts";
import { showCount } from "../../../messages/counts.ts";
import { setText } from "./widgets.ts";

/** Why the program failed, and whatever else the player should know. */
export interface Messages {
  readonly element: HTMLElement;
  show(state: State): void;
  /** Shows words of the view's own, until the model has something new to say. */
  readonly say: (words: string) => void;
}

export function createMessages(): Messages {
  const problem = element("div", { class: "bbd-problem", role: "alert" });
  const notice = element("div", { class: "bbd-notice", role: "status", tabindex: "0" });
  let lastNotice: string | undefined;
  return {
    element: element("div", { class: "bbd-messages" }, problem, notice),
    show(state) {
      const heading = `The program fails at step ${showCount(state.step)}.`;
      setText(problem, state.problem === undefined ? "" : `${heading}\n${state.problem}`);
      if (state.notice !== lastNotice) setText(notice, state.notice ?? "");
      lastNotice = state.notice;
    },
    say: (words) => setText(notice, words),
  };
}
