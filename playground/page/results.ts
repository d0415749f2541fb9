import { element } from "../../src/host/browser/dom.ts";
import { countOf } from "../../src/messages/counts.ts";
import { restoreSound } from "../../src/sound/restore.ts";
import type { Check, Playable, Shown, Snapshot, Tally } from "../runner/protocol.ts";
import type { Place } from "../work/project.ts";
import { button, part, placeLink, type Visit } from "./parts.ts";
import { soundButton, stopSound } from "./sound-button.ts";

/** Older lines are let go. */
const MOST_LINES = 500;
const MOST_PICTURES = 200;
const MOST_CHARACTERS = 60_000;

/** Within this many pixels of the end, the list follows new lines. */
const NEAR_THE_END = 40;

export type Tone = "value" | "log" | "error" | "typed" | "note";

/** The checks, and what the program and the prompt have printed. */
export interface Results {
  clear(): void;
  isEmpty(): boolean;
  line(tone: Tone, shown: Shown, place?: Place): void;
  check(check: Check): void;
  tally(tally: Tally): void;
}

export function createResults(
  visit: Visit,
  debug: (failure: number) => void,
  stepThrough: (id: number) => void,
): Results {
  const [scroller, log, checks] = [part("results-scroller"), part("log"), part("checks")];
  const [summary, failures, passes] = [part("tally"), part("failures"), part("passes")];
  let characters = 0;
  const pictures = log.getElementsByTagName("canvas");
  let [passed, failed, isFollowing, isScrollDue] = [0, 0, true, false];

  scroller.onscroll = () => {
    isFollowing = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_THE_END;
  };

  /** Once a frame, however many lines came, since each scroll lays out the page. */
  function follow(): void {
    if (isScrollDue || !isFollowing) return;
    isScrollDue = true;
    requestAnimationFrame(() => {
      isScrollDue = false;
      scroller.scrollTop = scroller.scrollHeight;
    });
  }

  function isOverfull(): boolean {
    return (
      log.childElementCount > MOST_LINES ||
      pictures.length > MOST_PICTURES ||
      characters > MOST_CHARACTERS
    );
  }

  function showTally(): void {
    const total = passed + failed;
    const unlisted = total - failures.childElementCount - passes.childElementCount;
    const verdict =
      failed > 0
        ? `✗ ${failed.toLocaleString("en")} of ${countOf(total, "check")} failed`
        : `✓ ${total === 1 ? "The check" : `All ${countOf(total, "check")}`} passed`;
    summary.textContent = verdict;
    summary.className = failed > 0 ? "failed" : "passed";
    part("unlisted").textContent =
      unlisted > 0 ? `${countOf(unlisted, "more check")} not listed.` : "";
    checks.hidden = total === 0;
  }

  return {
    clear() {
      stopSound();
      for (const list of [log, failures, passes]) list.replaceChildren();
      [passed, failed, characters, isFollowing] = [0, 0, 0, true];
      checks.removeAttribute("open");
      showTally();
    },
    isEmpty: () => log.childElementCount + passed + failed === 0,
    line(tone, shown, place) {
      const where = place === undefined ? [] : [placeLink(place, visit), " "];
      const line = element("div", { class: `line ${tone}` }, ...where, ...nodesOf(shown));
      log.append(line);
      characters += line.textContent.length;
      while (isOverfull() && log.firstElementChild !== line) {
        characters -= log.firstElementChild?.textContent.length ?? 0;
        log.firstElementChild?.remove();
      }
      if (tone === "typed" || tone === "error") isFollowing = true;
      follow();
    },
    check(check) {
      const item = checkItem(check, visit, debug);
      const { steps, place } = check;
      const name = `Stepper for the check${place ? ` at ${place.file}, line ${place.line}` : ""}`;
      if (steps !== undefined) {
        item.prepend(
          button("Stepper", () => stepThrough(steps), { class: "step", "aria-label": name }),
        );
      }
      (check.hasPassed ? passes : failures).append(item);
      passed = Math.max(passed, passes.childElementCount);
      failed = Math.max(failed, failures.childElementCount);
      if (!check.hasPassed && failed === 1) checks.setAttribute("open", "");
      if (!check.hasPassed) isFollowing = false; // a failure should stay in sight
      showTally();
    },
    tally(counts) {
      ({ passed, failed } = counts);
      showTally();
    },
  };
}

function checkItem(check: Check, visit: Visit, debug: (failure: number) => void): HTMLElement {
  const { hasPassed, place, message, actual, expected, origin, failure } = check;
  const item = element("li", {}, element("span", { class: "mark" }, hasPassed ? "✓" : "✗"));
  if (place !== undefined) item.append(placeLink(place, visit), " ");
  if (failure !== undefined)
    item.append(
      button("Show in the debugger", () => debug(failure)),
      "\n",
    );
  item.append(message);
  if (origin !== undefined) item.append("\nThe error arose at ", placeLink(origin, visit));
  if (actual !== undefined && expected !== undefined) {
    item.append(
      sidesOf([
        ["Actual", actual],
        ["Expected", expected],
      ]),
    );
  } else item.append(...nodesOf(actual ?? []));
  return item;
}

/** Values side by side, each under its heading. */
export function sidesOf(sides: readonly (readonly [string, Shown])[]): HTMLElement {
  const boxes = sides.map(([heading, shown]) =>
    element("div", {}, element("b", {}, heading), ...nodesOf(shown)),
  );
  return element("div", { class: "sides" }, ...boxes);
}

export function nodesOf(shown: Shown): readonly (Node | string)[] {
  return shown.flatMap((piece) => {
    if (typeof piece === "string") return piece;
    return "sound" in piece ? playerOf(piece) : pictureOf(piece);
  });
}

function playerOf({ sound, description }: Playable): readonly (Node | string)[] {
  return [soundButton(description, () => restoreSound(sound)), ` ${description}`];
}

function pictureOf({ pixels, width, height, description }: Snapshot): HTMLElement {
  const canvas = element("canvas", { role: "img", "aria-label": description, title: description });
  [canvas.width, canvas.height] = [pixels.width, pixels.height];
  canvas.style.width = `${width}px`;
  canvas.style.setProperty("--ratio", `${width} / ${height}`);
  canvas.getContext("2d")?.drawImage(pixels, 0, 0);
  pixels.close();
  return canvas;
}
