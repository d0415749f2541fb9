// The start of the page that `big-bang build` writes.
import { bigBang } from "../../../big-bang.ts";
import { failurePanel } from "../../../host/browser/failure-panel.ts";
import { addStylesheet } from "../../../host/browser/stylesheet.ts";
import { showThrown } from "../../../messages/show-value.ts";
import { loadBitmap } from "../../../render/index.ts";
import { runFile, type ProgramModule, type Runner } from "../../project/runner.ts";

/** `sprites` holds a data URL for each address that the program asks `loadBitmap` for. */
export function playBuilt(
  sprites: ReadonlyMap<string, string>,
  load: () => Promise<ProgramModule>,
): void {
  const parent = document.querySelector("main") as HTMLElement;
  const runner: Runner = {
    bigBang: (program, options) => bigBang(program, { parent, ...options }),
    loadBitmap: (address) => loadBitmap(sprites.get(String(address)) ?? address),
  };
  runFile(runner, load).catch((thrown: unknown) => {
    if (parent.querySelector(".big-bang-failure") !== null) return; // bigBang has said why
    addStylesheet(parent);
    parent.append(failurePanel(document.title, showThrown(thrown)));
  });
}
