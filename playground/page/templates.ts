import { element } from "../../src/host/browser/dom.ts";
import { showThrown } from "../../src/messages/show-value.ts";
import type { LanguageClient } from "../language/client.ts";
import type { Workspace } from "./workspace.ts";
import type { Editor } from "./editor.ts";
import { button, closeDialog, notify, openDialog, part } from "./parts.ts";

/** The design recipe's template for any data definition of the file that is showing. */
export function offerTemplates(
  workspace: Workspace,
  editor: Editor,
  language: LanguageClient,
): void {
  const complain = (thrown: unknown): void => notify("trouble", showThrown(thrown));

  async function append(file: string, type: string): Promise<void> {
    closeDialog();
    const { files } = workspace.project();
    const template = await language.ask("template", files, file, type);
    if (files !== workspace.project().files) return;
    editor.show(file);
    const from = editor.view.state.doc.length;
    const insert = `${files[file]?.endsWith("\n") ? "" : "\n"}\n${template.trim()}\n`;
    editor.view.dispatch({
      changes: { from, insert },
      selection: { anchor: from + insert.length },
      scrollIntoView: true,
    });
    editor.view.focus();
  }

  async function choose(): Promise<void> {
    const file = editor.file();
    const types = await language.ask("dataDefinitions", workspace.project().files, file);
    const choices = types.map((type) => button(type, () => append(file, type).catch(complain)));
    const advice =
      types.length > 0
        ? `Choose a data definition. The outline of a function for it is added to the end of ${file}.`
        : `${file} has no data definition yet. Write one, such as type Light = "red" | "green";`;
    openDialog(
      "Template",
      element("p", {}, advice),
      element("div", { class: "choices" }, ...choices),
    );
  }

  part("template").onclick = () => void choose().catch(complain);
}
