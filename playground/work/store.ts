// Saved work. A tab writes only under keys that it made up itself, so no two tabs ever write to
// one key. It removes the copy that it started from only if that is still as it found it.
import * as E from "fp-ts/lib/Either.js";
import * as v from "valibot";
import { asProject, freeName, type Project } from "./project.ts";

const FORMAT = "big-bang-work";
const PREFIX = `${FORMAT}:`;

/** The origin of work that was not started from a link. */
export const NO_ORIGIN = "none";

const ENVELOPE = v.object({
  format: v.literal(FORMAT),
  version: v.literal(1),
  savedAt: v.number(),
  project: v.unknown(),
  identity: v.optional(v.string()),
  origin: v.optional(v.string()),
});

/** A project in the store. */
export interface Saved {
  /** Its key, which changes when another tab, or this one after a reload, goes on with it. */
  readonly id: string;
  /** Its first id, which does not change. */
  readonly identity: string;
  /** The link that it was started from. Work that was saved by release 0.1 does not say. */
  readonly origin: string | undefined;
  readonly savedAt: number;
  readonly project: Project;
  /** Why the browser would not store it. It is then kept only until the tab closes. */
  readonly fault?: "full" | "blocked";
}

export interface Store {
  /** The newest first. What cannot be read, such as a later version's work, is left alone. */
  list(): { readonly saved: readonly Saved[]; readonly unreadable: number };
  /** The latest state of a piece of work, unless it has been deleted. */
  find(identity: string): Saved | undefined;
  /**
   * Saves the next state of some work, or the first state of work with this origin. If other work
   * has its name, it is given a number.
   */
  save(project: Project, source: Saved | string): Saved;
  /** Puts back work that was removed, in its place in the list. */
  restore(work: Saved): void;
  remove(id: string): void;
  isBlocked(): boolean;
  hasUnsaved(): boolean;
}

/** `storage` is a function, since a browser that blocks storage throws on the mere mention of it. */
export function createStore(storage: () => Storage, now: () => number = Date.now): Store {
  const ownIds = new Set<string>();
  const unsaved = new Map<string, Saved>();
  const attempt = <T>(action: (items: Storage) => T): T | undefined => {
    try {
      return action(storage());
    } catch {
      return undefined;
    }
  };
  const textOf = (id: string): string | undefined =>
    attempt((items) => items.getItem(PREFIX + id)) ?? undefined;

  function list(): ReturnType<Store["list"]> {
    const keys = attempt((items) => Array.from({ length: items.length }, (_, at) => items.key(at)));
    const ids = (keys ?? []).flatMap((key) =>
      key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    );
    const stored = ids.filter((id) => !unsaved.has(id)).map((id) => parseSaved(id, textOf(id)));
    const saved = [...unsaved.values(), ...stored.filter((work) => work !== undefined)];
    return {
      saved: saved.sort((a, b) => b.savedAt - a.savedAt),
      unreadable: stored.filter((work) => work === undefined).length,
    };
  }

  function remove(id: string): void {
    unsaved.delete(id);
    attempt((items) => items.removeItem(PREFIX + id));
  }

  function write(work: Saved): Saved {
    try {
      storage().setItem(PREFIX + work.id, serializeSaved(work));
      unsaved.delete(work.id);
      return work;
    } catch (thrown) {
      const isFull = thrown instanceof DOMException && thrown.name === "QuotaExceededError";
      const kept: Saved = { ...work, fault: isFull ? "full" : "blocked" };
      unsaved.set(work.id, kept);
      return kept;
    }
  }

  function save(project: Project, source: Saved | string): Saved {
    const savedAt = now();
    if (typeof source === "string" || !isOwn(source.id)) return saveAnew(project, source, savedAt);
    const { id, identity, origin } = source;
    return write({ id, identity, origin, savedAt, project });
  }

  function isOwn(id: string): boolean {
    return ownIds.has(id) && (unsaved.has(id) || textOf(id) !== undefined);
  }

  function saveAnew(project: Project, source: Saved | string, savedAt: number): Saved {
    const before = typeof source === "string" ? undefined : source;
    const origin = typeof source === "string" ? source : source.origin;
    const { saved } = list();
    const original = saved.find((work) => before !== undefined && isSame(work, before));
    const others = saved.filter((work) => work !== original);
    const names = others.map((work) => work.project.name);
    const name = freeName(project.name, names, (count) => `${project.name} ${count}`);
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    // If another tab has gone on with the work, this is a second piece of work.
    const isNew = before === undefined || others.some((work) => work.identity === before.identity);
    const identity = isNew ? id : before.identity;
    ownIds.add(id);
    const written = write({ id, identity, origin, savedAt, project: { ...project, name } });
    if (original !== undefined && written.fault === undefined) remove(original.id);
    return written;
  }

  return {
    list,
    find: (identity) => list().saved.find((work) => work.identity === identity),
    save,
    restore: (work) => void saveAnew(work.project, work, work.savedAt),
    remove,
    isBlocked: () => attempt((items) => items.length) === undefined,
    hasUnsaved: () => unsaved.size > 0,
  };
}

function isSame(a: Saved, b: Saved): boolean {
  return a.id === b.id && serializeSaved(a) === serializeSaved(b);
}

function serializeSaved({ savedAt, project, identity, origin }: Saved): string {
  return JSON.stringify({ format: FORMAT, version: 1, savedAt, identity, origin, project });
}

function parseSaved(id: string, text = ""): Saved | undefined {
  try {
    const { savedAt, project, identity = id, origin } = v.parse(ENVELOPE, JSON.parse(text));
    const read = asProject(project);
    return E.isRight(read) ? { id, identity, origin, savedAt, project: read.right } : undefined;
  } catch {
    return undefined;
  }
}
