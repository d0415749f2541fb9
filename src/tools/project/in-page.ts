// The start of a finished game's page, from `big-bang build` or from the playground.
import { bigBang } from "../../big-bang.ts";
import { failurePanel } from "../../host/browser/failure-panel.ts";
import { addStylesheet } from "../../host/browser/stylesheet.ts";
import { showThrown } from "../../messages/show-value.ts";
import { runFile, type Exports, type Runner } from "./runner.ts";

/** Plays a file's program. The page is ours, so a `parent` that is not found in it is no mistake. */
export function playInPage(load: () => Promise<Exports>, loadFile: Runner["loadFile"]): void {
  const main = document.querySelector("main") ?? document.body;
  const start: Runner["start"] = (program, options) =>
    bigBang(program, { ...options, parent: options.parent ?? main });
  runFile({ start, loadFile }, load).catch((thrown: unknown) => {
    if (document.querySelector(".big-bang-failure") !== null) return; // bigBang has said why
    addStylesheet(main);
    main.append(failurePanel(document.title, showThrown(thrown)));
  });
}
