import * as E from "fp-ts/lib/Either.js";
import { element } from "../../src/host/browser/dom.ts";
import { download, fileStem } from "../../src/host/browser/files.ts";
import { showThrown } from "../../src/messages/show-value.ts";
import { GAME_STYLES, inlineScript, pageHtml } from "../../src/tools/project/html.ts";
import { projectZip } from "../download/project-zip.ts";
import type { LanguageClient } from "../language/client.ts";
import { LIBRARY_FOLDER, type Files } from "../language/protocol.ts";
import type { Workspace } from "./workspace.ts";
import { fontFiles, withFonts } from "./fonts.ts";
import { button, closeDialog, notify, openDialog, part } from "./parts.ts";
import { unpack, type Payload } from "./payloads.ts";
import { compileProject } from "./runnable.ts";

/** The student's code gets no network in a downloaded game either, wherever that is opened. */
const POLICY =
  "default-src 'none'; img-src data:; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'";

/** The library's package, put together again from the two halves that build/kit.ts made. */
async function libraryFiles(): Promise<Files> {
  const read = async (name: Payload): Promise<[string, string][]> =>
    Object.entries(JSON.parse(await unpack(name)) as Files);
  const types = (await read("declarations")).filter(([path]) => path.startsWith(LIBRARY_FOLDER));
  return Object.fromEntries([
    ...types.map(([path, text]) => [path.slice(LIBRARY_FOLDER.length), text] as const),
    ...(await read("kit")),
    ...fontFiles(),
  ]);
}

export function offerDownloads(workspace: Workspace, language: LanguageClient): void {
  async function downloadProject(): Promise<void> {
    const project = workspace.project();
    download(`${fileStem(project.name)}.zip`, projectZip(project, await libraryFiles()));
  }

  async function downloadGame(): Promise<void> {
    const project = workspace.project();
    const runnable = await compileProject(project, language);
    if (E.isLeft(runnable)) {
      const { place, message } = runnable.left;
      throw new Error(
        place ? `mend ${place.file}, line ${place.line}, first. ${message}` : message,
      );
    }
    const head = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script type="application/json" id="game">${inlineScript(JSON.stringify(runnable.right))}</script>`;
    const page = pageHtml(project.name, withFonts(await unpack("runner")), GAME_STYLES, head);
    download(`${fileStem(project.name)}.html`, page);
  }

  function choice(label: string, about: string, make: () => Promise<void>): HTMLElement {
    const start = (): void => {
      closeDialog();
      make().catch((thrown: unknown) =>
        notify("trouble", `Nothing was downloaded: ${showThrown(thrown)}`),
      );
    };
    return element(
      "li",
      {},
      button(label, start, { class: "primary" }),
      element("span", {}, about),
    );
  }

  part("download").onclick = () =>
    openDialog(
      "Download",
      element(
        "ul",
        { class: "rows downloads" },
        choice(
          "The project",
          "A zip of your files, to hand in, to open here later, or to run with npm install and npm start.",
          downloadProject,
        ),
        choice("The game", "One HTML file that anyone can play, even offline.", downloadGame),
      ),
    );
}
