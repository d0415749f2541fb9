import * as E from "fp-ts/lib/Either.js";
import { didYouMean, nearestName } from "../../src/messages/nearest-name.ts";
import { showValue } from "../../src/messages/show-value.ts";
import { lessonProject, type Catalog } from "../work/catalog.ts";
import { readShared } from "../work/link.ts";
import type { Project } from "../work/project.ts";
import type { Saved, Store } from "../work/store.ts";
import type { Workspace } from "./workspace.ts";
import { button, clearNotice, closeDialog, notify } from "./parts.ts";

/** Opens what the page's address names, now and whenever it changes, or else the latest work. */
export async function followAddress(
  workspace: Workspace,
  store: Store,
  catalog: Catalog,
): Promise<void> {
  let remembered: string | undefined;

  // Once a link's code has been changed, a reload should bring back the changes and not the link.
  workspace.subscribe((what) => {
    if (what === "opened") {
      remembered = undefined;
      closeDialog();
      clearNotice();
    }
    const saved = workspace.saved();
    if (saved === undefined || saved.fault !== undefined || saved.id === remembered) return;
    remembered = saved.id;
    history.replaceState(remembered, "", location.href.replace(/#.*/s, ""));
  });

  function resume(): void {
    const { saved } = store.list();
    const work = saved.find(({ id }) => id === history.state) ?? saved[0];
    workspace.open(work?.project ?? catalog.welcome, work);
  }

  function offerEarlier(project: Project): void {
    const isFromIt = ({ project: { name } }: Saved): boolean =>
      name === project.name || name.replace(/ \d+$/, "") === project.name;
    const earlier = store.list().saved.find(isFromIt);
    if (earlier === undefined) return;
    const latest = (): Saved => store.list().saved.find(isFromIt) ?? earlier;
    const goOn = button("Go on with that", () => workspace.open(latest().project, latest()));
    notify(
      "news",
      `This is a fresh copy. You also have saved work called “${earlier.project.name}”.`,
      goOn,
    );
  }

  async function follow(isFirst: boolean): Promise<void> {
    const { hash } = location;
    const found = hash.length > 1 ? await projectAt(hash, catalog) : undefined;
    if (found !== undefined && E.isRight(found)) {
      workspace.open(found.right);
      offerEarlier(found.right);
      return;
    }
    if (isFirst || found === undefined) resume();
    if (found !== undefined) notify("trouble", found.left);
  }

  addEventListener("hashchange", () => void follow(false));
  await follow(true);
}

/** Goes to a link of the playground's own, also when the address already is that link. */
export function goTo(hash: string): void {
  if (location.hash === hash) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = hash;
}

async function projectAt(hash: string, catalog: Catalog): Promise<E.Either<string, Project>> {
  const plain = hash.replace(/%([0-7][\da-f])/gi, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
  const [, kind, value = ""] = /^#(code|example|lesson)=(.*)/s.exec(plain) ?? [];
  if (kind === undefined) {
    return E.left("This link is damaged: after the # it should say code=, example= or lesson=.");
  }
  if (kind === "code") return readShared(value);
  const names = Object.keys(kind === "example" ? catalog.examples : catalog.lessons);
  if (!names.includes(value)) {
    return E.left(
      `There is no ${kind} called ${showValue(value)}${didYouMean(nearestName(value, names)) || "."}`,
    );
  }
  return E.right(
    kind === "example" ? (catalog.examples[value] as Project) : lessonProject(catalog, value),
  );
}
