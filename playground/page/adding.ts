import { element } from "../../src/host/browser/dom.ts";
import { showThrown } from "../../src/messages/show-value.ts";
import { showSize } from "../../src/messages/sizes.ts";
import { expectWholeFile } from "../../src/render/paint/files/file-end.ts";
import { claimedSize, typeOf } from "../../src/render/paint/files/file-header.ts";
import { howToConvert, readWav } from "../../src/sound/files/read-wav.ts";
import { decodeText } from "../../src/tools/project/text.ts";
import { toBase64 } from "../work/base64.ts";
import {
  freeName,
  isCodeName,
  isJsonName,
  isSoundName,
  isSpriteName,
  LONGEST_NAME,
  MOST_CHARACTERS,
  sizeFault,
  type Project,
} from "../work/project.ts";
import type { Workspace } from "./workspace.ts";
import { button } from "./parts.ts";

const OTHER_SOUND = /\.(mp3|og[ga]|opus|m4a|aac|flac|aiff?|wma|midi?)$/i;

/** What came of some files that were dropped or chosen. */
export interface Added {
  readonly names: readonly string[];
  readonly faults: readonly string[];
}

/** Adds pictures, sounds and code to the project. None replaces what is there: it gets a number instead. */
export async function addFiles(workspace: Workspace, files: readonly File[]): Promise<Added> {
  const [names, faults]: [string[], string[]] = [[], []];
  for (const file of files) {
    try {
      if (OTHER_SOUND.test(file.name))
        throw new Error(`a sound has to be a WAV file. ${howToConvert(file.name)}`);
      if (file.size > MOST_CHARACTERS) throw new Error(`it is over ${showSize(MOST_CHARACTERS)}`);
      const bytes = new Uint8Array(await file.arrayBuffer());
      const [name, changes] = withFile(workspace.project(), file.name, bytes);
      const fault = sizeFault({ ...workspace.project(), ...changes });
      if (fault !== undefined) throw new Error(fault);
      workspace.change(changes);
      names.push(name);
    } catch (thrown) {
      faults.push(`${file.name} was not added: ${showThrown(thrown)}.`);
    }
  }
  return { names, faults };
}

function withFile(
  { files, sprites }: Project,
  given: string,
  bytes: Uint8Array,
): [string, Partial<Project>] {
  const tidy = given
    .normalize()
    .replace(/[^\p{L}\p{M}\p{N}_.-]+/gu, "-")
    .slice(4 - LONGEST_NAME)
    .replace(/^[.-]+/, "");
  const taken = Object.keys({ ...files, ...sprites });
  const name = freeName(tidy, taken, (count) => tidy.replace(/(\.\w+)$/, `-${count}$1`));
  if (isCodeName(name)) return [name, { files: { ...files, [name]: decodeText(bytes) } }];
  if (isJsonName(name)) throw new Error("a downloaded project has its own file of that name");
  if (!isSpriteName(name))
    throw new Error("it is not a PNG, JPEG, GIF, WebP, BMP, SVG, WAV, .ts or .json file");
  // These refuse what only has the name of a sound or a picture.
  if (isSoundName(name)) readWav(bytes, name);
  else expectPicture(bytes);
  return [name, { sprites: { ...sprites, [name]: toBase64(bytes) } }];
}

function expectPicture(bytes: Uint8Array): void {
  claimedSize(bytes);
  expectWholeFile(bytes, typeOf(bytes));
}

/** A button that does what dropping does, for a keyboard or a touch screen. */
export function chooserButton(
  label: string,
  accept: string,
  take: (files: readonly File[]) => unknown,
): Node {
  const chooser = element("input", { type: "file", accept, multiple: "", hidden: "" });
  chooser.onchange = () => void take(Array.from(chooser.files ?? []));
  return element(
    "span",
    {},
    button(label, () => chooser.click()),
    chooser,
  );
}
