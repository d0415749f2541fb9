import { startLanguage } from "./language/client.ts";
import { followAddress } from "./page/address.ts";
import { createWorkspace } from "./page/workspace.ts";
import { offerDownloads } from "./page/downloading.ts";
import { createEditor } from "./page/editor.ts";
import { openEmbed } from "./page/embed.ts";
import { offerEnlarging } from "./page/enlarging.ts";
import { withFonts } from "./page/fonts.ts";
import { showLessons } from "./page/lesson.ts";
import { offerOpening } from "./page/opening.ts";
import { isEmbedded, notify, part } from "./page/parts.ts";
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
import { parseFragment } from "./work/origin.ts";
import { createStore } from "./work/store.ts";

async function main(): Promise<void> {
  document.body.classList.toggle("embed", parseFragment(location.hash).embed !== undefined);
  const runner = unpack("runner").then(withFonts);
  const catalog = JSON.parse(await unpack("catalog")) as Catalog;
  const language = startLanguage(unpack("compiler"), unpack("declarations"), catalog.compiled);
  const store = createStore(() => localStorage);
  const workspace = createWorkspace(store, catalog.welcome);
  const editor = createEditor(workspace, language);
  const runs = createRuns(workspace, editor, language, runner, catalog);

  showSaving(workspace, store);
  showTabs(workspace, editor);
  showLessons(workspace, store, catalog);
  watchProblems(workspace, editor, language);
  offerOpening(workspace, store, catalog);
  offerSprites(workspace, editor);
  offerTemplates(workspace, editor, language);
  offerSharing(workspace);
  offerDownloads(workspace, language);
  offerEnlarging();
  listenToPrompt((text, isStepped) => void runs.evaluate(text, isStepped));
  part("run").onclick = runs.run;
  part("stop").onclick = runs.stop;

  function onShortcut(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || !["Enter", "s"].includes(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === "s") workspace.change({});
    else if (!event.repeat) void runs.run();
  }
  addEventListener("keydown", onShortcut, { capture: true });

  await (isEmbedded() ? openEmbed : followAddress)(workspace, store, catalog);
}

main().catch((thrown: unknown) =>
  notify("trouble", `The playground could not start. Try a newer browser. (${String(thrown)})`),
);
