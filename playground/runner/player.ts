import { bigBang, checkExpect, checkWithin, type Program } from "big-bang-ts";
import { failurePanel } from "../../src/host/browser/failure-panel.ts";
import { ENTRY } from "../work/project.ts";
import { createLoader } from "./modules.ts";
import { messageOf } from "./output.ts";
import { createPackages } from "./packages.ts";
import type { Runnable } from "./protocol.ts";

/** Plays a downloaded game in its own page, with no debugger. Its checks are for its author. */
export async function playInPage({ modules, sprites }: Runnable): Promise<void> {
  const ignore = (): void => undefined;
  const packages = createPackages(sprites, {
    library: { checkExpect: lenient(checkExpect), checkWithin: lenient(checkWithin) },
    testing: { checkProgram: () => ({ runs: 0, steps: 0, triggered: {} }) },
  });
  const hasGame = (): boolean => document.querySelector(".big-bang") !== null;
  try {
    const loader = createLoader(modules, packages, { print: ignore, loop: ignore });
    const { default: program } = await loader.load(ENTRY);
    if (hasGame()) return;
    if (program === undefined) document.body.append("This program does not start a game.");
    else bigBang(program as Program<unknown>);
  } catch (thrown) {
    if (!hasGame()) document.body.append(failurePanel("game", messageOf(thrown)));
  }
}

function lenient<Args extends unknown[]>(check: (...args: Args) => void): (...args: Args) => void {
  return (...args) => {
    try {
      check(...args);
    } catch (thrown) {
      console.warn(messageOf(thrown));
    }
  };
}
