// Each piece of work that is opened has an entry in the browser's history. The entry's state is the
// work's identity once it is saved. Until then, its address says what it is a copy of.
import * as E from "fp-ts/lib/Either.js";
import type { Catalog } from "../work/catalog.ts";
import { isFrom, isNamedAfter, parseFragment, starterAt, type Starter } from "../work/origin.ts";
import type { Store } from "../work/store.ts";
import { button, clearNotice, closeDialog, notify } from "./parts.ts";
import type { Workspace } from "./workspace.ts";

/** The state of an entry that shows a fresh copy, whatever is saved. */
const FRESH = "fresh";

/** Opens what the page's address names, now and whenever it changes, or else the latest work. */
export async function followAddress(
  workspace: Workspace,
  store: Store,
  catalog: Catalog,
): Promise<void> {
  /** While the address is being followed, what opens belongs to the entry that is there. */
  let isFollowing = false;
  let turns = 0;

  workspace.subscribe((what) => {
    if (what === "opened") {
      closeDialog();
      clearNotice();
      if (!isFollowing) history.pushState(null, "", pageAddress());
    } else if (isFollowing) return;
    const saved = workspace.saved();
    if (saved === undefined) return;
    // A link's address would no longer be true of the work. It stays if nothing else is stored.
    const address = saved.fault === undefined ? pageAddress() : location.href;
    if (history.state !== saved.identity || location.href !== address) {
      history.replaceState(saved.identity, "", address);
    }
  });

  function openLatest(): void {
    const [latest] = history.state === FRESH ? [] : store.list().saved;
    if (latest === undefined) {
      history.replaceState(FRESH, "");
      workspace.start(catalog.welcome);
    } else workspace.open(latest);
  }

  function openStarter(starter: Starter, hash: string): void {
    const saved = history.state === FRESH ? [] : store.list().saved;
    const work = saved.find((other) => isFrom(starter, other));
    if (work !== undefined) {
      workspace.open(work);
      const afresh = button("Start afresh", () => goTo(hash, FRESH));
      notify("news", `This is your saved work, “${work.project.name}”.`, afresh);
      return;
    }
    workspace.start(starter.project, starter.origin);
    // With no origin there is only a name to go by, and two links may well share one.
    const likely = saved.find((it) => it.origin === undefined && isNamedAfter(starter.project, it));
    if (likely === undefined) return;
    notify(
      "news",
      `This is a fresh copy. You also have saved work called “${likely.project.name}”.`,
      button("Go on with that", () => workspace.open(store.find(likely.identity) ?? likely)),
    );
  }

  async function follow(isFirst: boolean): Promise<void> {
    const [turn, { hash }] = [(turns += 1), location];
    const { embed, link } = parseFragment(hash);
    if (embed !== undefined) {
      location.reload();
      return;
    }
    isFollowing = true;
    const found = link === "" ? undefined : await starterAt(link, catalog);
    if (turn !== turns) return;
    const hadWork = typeof history.state === "string" && history.state !== FRESH;
    const work = store.find(String(history.state));
    if (work !== undefined) workspace.open(work);
    else if (found === undefined) {
      openLatest();
      if (hadWork) notify("news", "The work that was here is no longer saved in this browser.");
    } else if (E.isRight(found)) openStarter(found.right, hash);
    else {
      if (isFirst) openLatest();
      notify("trouble", found.left);
    }
    isFollowing = false;
  }

  addEventListener("popstate", () => void follow(false));
  await follow(true);
}

/** Goes to a link of the playground's own, also when the address already is that link. */
export function goTo(hash: string, state: typeof FRESH | null = null): void {
  if (location.hash === hash) history.replaceState(state, "");
  else history.pushState(state, "", pageAddress() + hash);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** The page's address, up to the "#". */
export function pageAddress(): string {
  return location.href.replace(/#.*/s, "");
}
