import { element } from "../../src/host/browser/dom.ts";
import { ENTRY, isCodeName, sizeFault, without } from "../work/project.ts";
import type { Workspace } from "./workspace.ts";
import type { Editor } from "./editor.ts";
import { button, closeDialog, notify, openDialog, part } from "./parts.ts";

/** A tab for each file, and the ways to add, rename and delete one. */
export function showTabs(workspace: Workspace, editor: Editor): void {
  let drawn = "";

  function draw(): void {
    const files = [...new Set([ENTRY, ...Object.keys(workspace.project().files)])];
    const state = JSON.stringify([files, editor.file()]);
    if (state === drawn) return;
    drawn = state;
    const tabs = files.map((file) =>
      button(file, () => open(file), { "aria-current": String(file === editor.file()) }),
    );
    part("tabs").replaceChildren(...tabs);
    // Not scrollIntoView, which would scroll a course page to its embed.
    const { offsetLeft = 0, offsetTop = 0 } = tabs[files.indexOf(editor.file())] ?? {};
    part("tabs").scrollTo(offsetLeft - part("tabs").clientWidth / 2, offsetTop);
    part("edit-file").hidden = editor.file() === ENTRY;
  }

  function open(file: string): void {
    editor.show(file);
    editor.view.focus();
  }

  /** Adds a file, or gives `old` a new name. Says why not, if it cannot. */
  function name(typed: string, old?: string): string | undefined {
    const file = typed.trim().replace(/(\.ts)?$/, ".ts");
    const { files } = workspace.project();
    const others = without(files, old ?? "");
    if (!isCodeName(file)) return "Use letters, digits and dashes, as in paddle.ts.";
    if (Object.keys(others).some((other) => other.toLowerCase() === file.toLowerCase())) {
      return `There is already a file ${file}.`;
    }
    const next = { ...others, [file]: files[old ?? ""] ?? "" };
    const fault =
      old === undefined ? sizeFault({ ...workspace.project(), files: next }) : undefined;
    if (fault !== undefined) return `There is no room: ${fault}.`;
    workspace.change({ files: next });
    closeDialog();
    open(file);
    return undefined;
  }

  function remove(file: string): void {
    const { files } = workspace.project();
    workspace.change({ files: without(files, file) });
    closeDialog();
    const undo = button("Undo", () => {
      workspace.change({ files: { [file]: files[file] ?? "", ...workspace.project().files } });
      notify("news", `${file} is back.`);
      open(file);
    });
    notify("news", `${file} was deleted.`, undo);
  }

  part("new-file").onclick = () => openDialog("New file", nameForm("", "Add the file", name));
  part("edit-file").onclick = () => {
    const file = editor.file();
    const form = nameForm(file, "Rename", (typed) => name(typed, file));
    openDialog(
      file,
      form,
      button(`Delete ${file}`, () => remove(file), { class: "danger" }),
    );
  };
  workspace.subscribe(draw);
  editor.subscribe(draw);
}

function nameForm(value: string, verb: string, take: (name: string) => string | undefined): Node {
  const input = element("input", {
    value,
    placeholder: "paddle.ts",
    spellcheck: "false",
    autocomplete: "off",
  });
  const fault = element("p", { role: "alert", class: "failed" });
  const submit = element("button", { class: "primary" }, verb);
  const form = element(
    "form",
    {},
    element("div", { class: "row" }, element("label", {}, "Name ", input), submit),
    fault,
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    fault.textContent = take(input.value) ?? "";
  };
  return form;
}
