// The start of a finished game's page, from `big-bang build` or from the playground.
import { bigBang } from "../../big-bang.ts";
import { failurePanel } from "../../host/browser/failure-panel.ts";
import { addStylesheet } from "../../host/browser/stylesheet.ts";
import { showThrown } from "../../messages/show-value.ts";
import type { TogetherOptions } from "../../together/options.ts";
import type { SharedProgram } from "../../world/players/program.ts";
import type { Program } from "../../world/program.ts";
import { runFile, type Exports, type Game, type Runner } from "./runner.ts";
import { isForSeveral } from "./started.ts";

/** Starts a game for several. It is passed in, so that a game for one is bundled without it. */
export type PlayShared = (
  program: SharedProgram<unknown>,
  options: TogetherOptions & { readonly parent: Element },
) => Game;

/** Plays a file's program. The page is ours, so a `parent` that is not found in it is no mistake. */
export function playInPage(
  load: () => Promise<Exports>,
  loadFile: Runner["loadFile"],
  playShared?: PlayShared,
): void {
  const main = document.querySelector("main") ?? document.body;
  const start: Runner["start"] = (program, given, by) => {
    const options = { ...given, parent: given.parent ?? main };
    return playShared !== undefined && isForSeveral({ program, by })
      ? playShared(program as SharedProgram<unknown>, options)
      : bigBang(program as Program<unknown>, options);
  };
  runFile({ start, loadFile }, load).catch((thrown: unknown) => {
    if (document.querySelector(".big-bang-failure") !== null) return; // the game has said why
    addStylesheet(main);
    main.append(failurePanel(document.title, showThrown(thrown)));
  });
}
