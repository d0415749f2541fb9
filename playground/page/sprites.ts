import { element } from "../../src/host/browser/dom.ts";
import { loadSound } from "../../src/sound/index.ts";
import type { Audio } from "../../src/sound/sound.ts";
import { ZIP } from "../../src/tools/project/zip.ts";
import { isSoundName, isSpriteName, without } from "../work/project.ts";
import { addFiles, chooserButton } from "./adding.ts";
import type { Workspace } from "./workspace.ts";
import type { Editor } from "./editor.ts";
import { openZips } from "./opening.ts";
import { button, isEmbedded, clearNotice, closeDialog, notify, openDialog, part } from "./parts.ts";
import { soundButton } from "./sound-button.ts";

/** The Sprites dialog, and dropping files on the page. */
export function offerSprites(workspace: Workspace, editor: Editor): void {
  async function add(files: readonly File[]): Promise<void> {
    closeDialog();
    // An embed has one piece of work, and no way back to it from another.
    const zips = isEmbedded() ? [] : files.filter(isZip);
    if (zips.length > 0) await openZips(workspace, zips);
    const others = files.filter((file) => !zips.includes(file));
    if (others.length === 0) return;
    const { names, faults } = await addFiles(workspace, others);
    const sprites = names.filter(isSpriteName);
    const said = [...(names.length > 0 ? [`Added ${names.join(", ")}.`] : []), ...faults];
    const actions = sprites.length > 0 ? [useButton(sprites)] : [];
    notify(faults.length > 0 ? "trouble" : "news", said.join(" "), ...actions);
    editor.show(names.at(-1) ?? "");
  }

  function useButton(sprites: readonly string[]): HTMLElement {
    return button(`Use ${sprites.length === 1 ? "it" : "them"} in the code`, () => {
      closeDialog();
      clearNotice();
      for (const sprite of sprites) define(editor, sprite);
    });
  }

  function itemOf([name, base64]: readonly [string, string]): HTMLElement {
    const remove = button(
      "Remove",
      () => {
        workspace.change({ sprites: without(workspace.project().sprites, name) });
        closeDialog();
        const undo = button("Undo", () => {
          workspace.change({ sprites: { [name]: base64, ...workspace.project().sprites } });
          clearNotice();
        });
        notify("news", `${name} was removed.`, undo);
      },
      { "aria-label": `Remove ${name}` },
    );
    const type = /\.svg$/i.test(name) ? "svg+xml" : "png"; // a browser tells the others by their bytes
    const sample = isSoundName(name)
      ? soundButton(name, () => loadSound(`data:;base64,${base64}`) as Promise<Audio>)
      : element("img", { src: `data:image/${type};base64,${base64}`, alt: "" });
    return element("li", {}, sample, element("span", {}, name), useButton([name]), remove);
  }

  part("sprites").onclick = () =>
    openDialog(
      "Sprites",
      element(
        "p",
        {},
        "Drop a PNG, JPEG, GIF, WebP, BMP or SVG picture, or a WAV sound, anywhere on this page.",
      ),
      chooserButton("Choose a file…", ".png,.jpg,.jpeg,.gif,.webp,.bmp,.svg,.wav,.ts,.json", add),
      element("ul", { class: "rows" }, ...Object.entries(workspace.project().sprites).map(itemOf)),
    );

  const hasFiles = (event: DragEvent): boolean =>
    event.dataTransfer?.types.includes("Files") === true;
  const isForGame = (event: DragEvent): boolean =>
    event.composedPath().includes(part("stage")) &&
    !Array.from(event.dataTransfer?.files ?? []).some(isZip);
  function take(event: DragEvent): void {
    if (!hasFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    event.stopPropagation();
    void add(Array.from(event.dataTransfer?.files ?? []));
  }
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  // Ahead of the editor, which would paste a picture's bytes, but after a game that opens files.
  addEventListener("drop", (event) => isForGame(event) || take(event), { capture: true });
  addEventListener("drop", take);
}

function isZip({ name }: File): boolean {
  return ZIP.test(name);
}

/** Adds a constant for a sprite or a sound below the imports of the file that is showing. */
function define(editor: Editor, sprite: string): void {
  const text = editor.view.state.doc.toString();
  const words = sprite.replace(/^.*\/|\.\w+$/g, "").match(/[\p{L}\p{N}]+/gu) ?? ["sprite"];
  const stem = words
    .join("_")
    .toUpperCase()
    .replace(/^\p{N}/u, "SPRITE_$&");
  const [loader, kind] = isSoundName(sprite) ? ["loadSound", "SOUND"] : ["loadBitmap", "SPRITE"];
  const name = new RegExp(`\\b${stem}\\b`).test(text) ? `${stem}_${kind}` : stem;
  const lastImport = [...text.matchAll(/^import\b[^"';]*["'].*\n/gm)].at(-1);
  const from = lastImport === undefined ? 0 : lastImport.index + lastImport[0].length;
  const path = JSON.stringify(("../".repeat(editor.file().split("/").length - 1) || "./") + sprite);
  const insert =
    (new RegExp(`^import\\b[^"';]*\\b${loader}\\b`, "m").test(text)
      ? ""
      : `import { ${loader} } from "big-bang-ts";\n`) +
    `\nconst ${name} = await ${loader}(new URL(${path}, import.meta.url));\n`;
  const selection = { anchor: from + insert.length - 1 };
  editor.view.dispatch({ changes: { from, insert }, selection, scrollIntoView: true });
  editor.view.focus();
}
