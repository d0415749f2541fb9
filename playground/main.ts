import { startLanguage } from "./language/client.ts";
import { followAddress } from "./page/address.ts";
import { createDesk } from "./page/desk.ts";
import { offerDownloads } from "./page/downloading.ts";
import { createEditor } from "./page/editor.ts";
import { withFonts } from "./page/fonts.ts";
import { showLessons } from "./page/lesson.ts";
import { offerOpening } from "./page/opening.ts";
import { notify, part } from "./page/parts.ts";
import { unpack } from "./page/payloads.ts";
import { watchProblems } from "./page/problems.ts";
import { listenToPrompt } from "./page/prompt.ts";
import { createRuns } from "./page/runs.ts";
import { showSaving } from "./page/saving.ts";
import { offerSharing } from "./page/sharing.ts";
import { offerSprites } from "./page/sprites.ts";
import { showTabs } from "./page/tabs.ts";
import { offerTemplates } from "./page/templates.ts";
import type { Catalog } from "./work/catalog.ts";
import { createShelf } from "./work/shelf.ts";

async function main(): Promise<void> {
  const runner = unpack("runner").then(withFonts);
  const catalog = JSON.parse(await unpack("catalog")) as Catalog;
  const language = startLanguage(unpack("compiler"), unpack("declarations"), catalog.compiled);
  const shelf = createShelf(() => localStorage);
  const desk = createDesk(shelf, catalog.welcome);
  const editor = createEditor(desk, language);
  const runs = createRuns(desk, editor, language, runner);

  showSaving(desk, shelf);
  showTabs(desk, editor);
  showLessons(desk, catalog);
  watchProblems(desk, editor, language);
  offerOpening(desk, shelf, catalog);
  offerSprites(desk, editor);
  offerTemplates(desk, editor, language);
  offerSharing(desk);
  offerDownloads(desk, language);
  listenToPrompt((text) => void runs.evaluate(text));
  part("run").onclick = runs.run;
  part("stop").onclick = runs.stop;

  function onShortcut(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || !["Enter", "s"].includes(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === "s") desk.change({});
    else if (!event.repeat) void runs.run();
  }
  addEventListener("keydown", onShortcut, { capture: true });

  await followAddress(desk, shelf, catalog);
}

main().catch((thrown: unknown) =>
  notify("trouble", `The playground could not start. Try a newer browser. (${String(thrown)})`),
);
