import { imageHeight, imageWidth, type Image } from "../../render/index.ts";
import { socket, type Speaker } from "../../sound/play/socket.ts";
import { load } from "../../world/event.ts";
import { createAnnouncer } from "./announcer.ts";
import { element, on, undoAll, type Undo } from "./dom.ts";
import { failurePanel } from "./failure-panel.ts";
import { createFileBar } from "./file-bar.ts";
import { download, fileStem } from "./files.ts";
import { listenToFrames } from "./frames.ts";
import type { Host, Listener, Phase, Setup, View } from "../host.ts";
import { createInput } from "./input.ts";
import { createScreen, watchPixelRatio } from "./screen.ts";
import { addStylesheet } from "./stylesheet.ts";

const NO_ROOM =
  "The canvas keeps the size of the first scene, which is empty, so nothing can be seen. " +
  "Draw on an emptyScene, or give the program a size.";

/** The host that plays a program in a web page, at the end of `parent`. */
export function createPageHost(parent: Element): Host {
  const root = element("div", { class: "big-bang" });
  addStylesheet(parent);
  parent.append(root);
  let name = "world";
  let stage: Stage | undefined;

  return {
    open(setup, listener) {
      name = setup.name;
      stage = buildStage(root, setup, listener);
    },
    enter: (phase) => stage?.enter(phase),
    show: (view) => stage?.show(view),
    play: (effect) => effect && stage?.speaker?.play(effect),
    loop: (music) => music && stage?.speaker?.loop(music),
    showFailure(error, traceFile) {
      console.error(error);
      // Above the canvas, where it is seen even when the canvas is taller than the window.
      root.prepend(failurePanel(name, error.message, traceFile));
    },
    save: (text) => download(fileStem(name) + (/^\s*[{[]/.test(text) ? ".json" : ".txt"), text),
    now: () => performance.now(),
  };
}

/** The canvas and all that stands around it. */
interface Stage {
  readonly speaker: Speaker | undefined;
  enter(phase: Phase): void;
  show(view: View): void;
}

function buildStage(root: HTMLElement, setup: Setup, listener: Listener): Stage {
  let current: Phase = "paused";
  const screen = createScreen(setup.size);
  const { canvas } = screen;
  const focus = (): void => canvas.focus({ preventScroll: true });
  const announcer = createAnnouncer();
  const input = createInput(setup, screen, listener.onEvent);
  const files = createFileBar(setup, root, {
    save: listener.onSave,
    hasUnsaved: listener.hasUnsaved,
    load(text) {
      if (current === "playing") listener.onEvent(load(text));
    },
    refocus: focus,
  });
  const speaker = setup.hasSound ? socket.createSpeaker?.(files.element) : undefined;

  // A screen reader passes keys on to an "application", and keeps them for itself in an "img".
  canvas.setAttribute("role", setup.wantsKeys ? "application" : "img");
  canvas.setAttribute("aria-label", setup.name);
  root.append(canvas, ...input.elements, files.element, announcer.element);
  if ([null, document.body].includes(document.activeElement as HTMLElement | null)) focus();

  // The page holds on to what listens to it, so that goes when the game is over. What listens to
  // the game's own elements is collected with them, and can stay until the game is closed.
  const undoPage = watchPixelRatio(screen.refresh);
  const undoOwn = undoAll(input.undo, files.undo, on(canvas, "contextrestored", screen.refresh));
  let isSized = setup.size !== undefined;
  let undoPlaying: Undo | undefined;

  return {
    speaker,
    enter(phase) {
      const undo = undoPlaying;
      [current, undoPlaying] = [phase, undefined];
      files.enter(phase);
      speaker?.enter(phase);
      undo?.();
      if (phase === "playing") {
        const frames = setup.wantsTicks ? [listenToFrames(listener.onFrame)] : [];
        undoPlaying = undoAll(...frames, input.start());
      }
      if (phase === "over" || phase === "closed") undoAll(undoPage, announcer.hush, screen.rest)();
      if (phase === "closed") undoOwn();
    },
    show(view) {
      if (!isSized && isFlat(view.scene)) root.prepend(element("p", { role: "note" }, NO_ROOM));
      isSized = true;
      screen.show(view.scene);
      announcer.announce(view);
    },
  };
}

function isFlat(scene: Image): boolean {
  return imageWidth(scene) === 0 || imageHeight(scene) === 0;
}
