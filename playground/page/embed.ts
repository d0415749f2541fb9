// The playground in a frame of a course page. It leaves the history alone, which is the host's too.
import * as E from "fp-ts/lib/Either.js";
import { showThrown } from "../../src/messages/show-value.ts";
import type { Catalog } from "../work/catalog.ts";
import { shareFragment } from "../work/link.ts";
import { parseFragment, starterAt } from "../work/origin.ts";
import type { Project } from "../work/project.ts";
import type { Store } from "../work/store.ts";
import { pageAddress } from "./address.ts";
import { button, clearNotice, notify, part } from "./parts.ts";
import type { Workspace } from "./workspace.ts";

/** Opens the student's work in this embed, or else its starter. */
export async function openEmbed(
  workspace: Workspace,
  store: Store,
  catalog: Catalog,
): Promise<void> {
  addEventListener("hashchange", () => location.reload());
  const { embed = "", link } = parseFragment(location.hash);
  const found =
    link === ""
      ? E.right({ project: catalog.welcome, origin: "" })
      : await starterAt(link, catalog);
  if (E.isLeft(found)) {
    for (const id of ["toolbar", "code", "results"]) part(id).hidden = true;
    notify("trouble", found.left);
    return;
  }
  const starter = found.right.project;
  const place = `embed=${encodeURIComponent(embed)},${twinsBefore()}&`;
  const origin = place + found.right.origin;

  /** Puts another program in the place of this embed's work. */
  function replaceWith(project: Project): void {
    const saved = workspace.saved();
    if (saved === undefined) workspace.start(project, origin);
    else workspace.open({ ...saved, project: { ...project, name: saved.project.name } });
    workspace.change({});
    clearNotice();
  }

  part("reset").onclick = () => {
    const before = workspace.project();
    if (before.files === starter.files && before.sprites === starter.sprites) return;
    workspace.change({}); // so that the saved copy is this frame's to write over
    replaceWith(starter);
    const undo = button("Undo", () => replaceWith(before));
    notify("news", "The program is as it was at the start.", undo);
  };
  linkToPlayground(workspace);

  const { saved } = store.list();
  const work = saved.find((other) => other.origin === origin);
  if (work !== undefined) {
    workspace.open(work);
    return;
  }
  workspace.start(starter, origin);
  const earlier = embed === "" ? undefined : saved.find((other) => other.origin?.startsWith(place));
  if (earlier === undefined) return;
  const { files, sprites } = earlier.project;
  const bring = button("Use that", () => replaceWith({ ...starter, files, sprites }));
  notify("news", "You have work from another version of this exercise.", bring);
}

/** The work goes in the link, since a browser gives a frame and a tab different storage. */
function linkToPlayground(workspace: Workspace): void {
  const anchor = part("full") as HTMLAnchorElement;
  const update = (event: Event): void => {
    try {
      anchor.href = pageAddress() + shareFragment(workspace.project());
    } catch (thrown) {
      event.preventDefault();
      const download = button("Download", () => part("download").click());
      notify("trouble", showThrown(thrown), download);
    }
  };
  for (const type of ["click", "auxclick", "contextmenu"]) anchor.addEventListener(type, update);
}

/** How many frames before this one have the same address, as when the HTML was pasted twice. */
function twinsBefore(): number {
  const frames = Array.from({ length: parent.length }, (_, index) => parent[index]);
  return frames.slice(0, Math.max(0, frames.indexOf(window))).filter((frame) => {
    try {
      return frame?.location.href === location.href;
    } catch {
      return false; // it is from another site
    }
  }).length;
}
