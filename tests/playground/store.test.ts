import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { doneIn } from "../../playground/work/done.ts";
import { isFrom, parseFragment } from "../../playground/work/origin.ts";
import { createStore, NO_ORIGIN, type Saved } from "../../playground/work/store.ts";

const SAMPLE = readFileSync(new URL("../samples/playground-work-v1.json", import.meta.url), "utf8");

function storageOf(items = new Map<string, string>(), room = Infinity): () => Storage {
  const storage = {
    get length() {
      return items.size;
    },
    key: (index: number) => [...items.keys()][index] ?? null,
    getItem: (key: string) => items.get(key) ?? null,
    removeItem: (key: string) => void items.delete(key),
    setItem(key: string, value: string) {
      if (value.length > room) throw new DOMException("full", "QuotaExceededError");
      items.set(key, value);
    },
  };
  return () => storage as Storage;
}

const projectOf = (text: string) => ({ name: "Game", files: { "program.ts": text }, sprites: {} });
const textOf = (work: Saved) => work.project.files["program.ts"];

test("work saved in version 1 still opens, and is replaced when it is changed", () => {
  const store = createStore(storageOf(new Map([["big-bang-work:1", SAMPLE]])));
  const [work] = store.list().saved;
  expect(work.project).toMatchObject({
    name: "Café ☕",
    files: { "ball.ts": "export const RADIUS = 8;\n" },
  });
  store.save(projectOf("new"), work);
  expect(store.list().saved.map(textOf)).toEqual(["new"]);
});

test("an exercise is done if any saved work on its lesson says so", () => {
  const text = readFileSync(
    new URL("../samples/playground-work-v1-done.json", import.meta.url),
    "utf8",
  );
  const items = Object.entries({ "big-bang-work:1": SAMPLE, "big-bang-work:2": text });
  const store = createStore(storageOf(new Map(items)));
  store.save({ ...projectOf(""), lesson: "02-numbers", done: ["half"] }, NO_ORIGIN);
  const { saved } = store.list();
  expect(doneIn(saved, "02-numbers")).toEqual(new Set(["double", "half"]));
  expect(doneIn(saved, "01-pictures")).toEqual(new Set());
});

test("what cannot be read is counted and left alone", () => {
  const items = new Map([
    ["big-bang-work:later", SAMPLE.replace('"version": 1', '"version": 2')],
    ["big-bang-work:cut", SAMPLE.slice(0, 50)],
    ["another site's", "{}"],
  ]);
  const store = createStore(storageOf(items));
  store.save(projectOf("a"), NO_ORIGIN);
  expect(store.list().unreadable).toBe(2);
  expect(items.size).toBe(4);
});

test("however tabs take turns to open and type, every letter typed is in some saved work", () => {
  const turn = fc.record({ tab: fc.nat(2), opens: fc.option(fc.nat(), { freq: 2 }) });
  fc.assert(
    fc.property(fc.array(turn, { maxLength: 40, size: "max" }), (turns) => {
      const storage = storageOf();
      const tabs = [0, 1, 2].map(() => ({
        store: createStore(storage, () => 0),
        work: undefined as Saved | undefined,
      }));
      const typed: string[] = [];
      turns.forEach(({ tab, opens }, count) => {
        const { store, work } = tabs[tab];
        const { saved } = store.list();
        if (opens !== null) return void (tabs[tab].work = saved[opens % saved.length]);
        typed.push(`<${count}>`);
        tabs[tab].work = store.save(
          projectOf((work ? textOf(work) : "") + typed.at(-1)),
          work ?? NO_ORIGIN,
        );
      });
      const kept = createStore(storage).list().saved.map(textOf).join();
      expect(typed.filter((letter) => !kept.includes(letter))).toEqual([]);
      const identities = createStore(storage)
        .list()
        .saved.map((work) => work.identity);
      expect(new Set(identities).size).toBe(identities.length);
    }),
    { numRuns: 300 },
  );
});

test("work that does not fit is kept in the tab, and the last saved state stays in storage", () => {
  const storage = storageOf(new Map(), 300);
  const store = createStore(storage);
  const large = store.save(projectOf("x".repeat(300)), store.save(projectOf("small"), NO_ORIGIN));
  expect([large.fault, store.hasUnsaved(), store.list().saved]).toEqual(["full", true, [large]]);
  expect(createStore(storage).list().saved.map(textOf)).toEqual(["small"]);
  store.save(projectOf("fits"), large);
  expect(store.hasUnsaved()).toBe(false);
});

test("work keeps its identity and origin when another tab goes on with it, or deletes and restores it", () => {
  const text = readFileSync(
    new URL("../samples/playground-work-v1-origin.json", import.meta.url),
    "utf8",
  );
  const storage = storageOf(new Map([["big-bang-work:3-4", text]]));
  const [one, other] = [createStore(storage, () => 1), createStore(storage, () => 2)];
  const work = one.save(projectOf("new"), one.find("1-2"));
  expect(other.list().saved).toMatchObject([{ identity: "1-2", origin: "example=rocket" }]);
  other.remove(work.id);
  expect(one.find("1-2")).toBeUndefined();
  other.restore(work);
  expect(one.find("1-2")).toEqual({ ...work, id: expect.any(String) });
});

test("work with no origin belongs to its lesson, or to the example of its name, and to no link", () => {
  const [work] = createStore(storageOf(new Map([["big-bang-work:1", SAMPLE]]))).list().saved;
  const starter = (origin, changes) => ({ origin, project: { ...projectOf(""), ...changes } });
  expect(isFrom(starter("lesson=01-pictures", { lesson: "01-pictures" }), work)).toBe(true);
  expect(isFrom(starter("lesson=02-numbers", { lesson: "02-numbers" }), work)).toBe(false);
  expect(isFrom(starter("example=cafe", { name: "Café ☕" }), work)).toBe(true);
  expect(isFrom(starter("example=rocket", { name: "Rocket" }), work)).toBe(false);
  expect(isFrom(starter("code=0", work.project), work)).toBe(false);
});

test.each([
  ["#lesson=a", undefined, "lesson=a"],
  ["#example=embed", undefined, "example=embed"],
  ["#embed", "", ""],
  ["#embed&example=a", "", "example=a"],
  ["#embed=Q%26A%201&amp;code=1.x", "Q&A 1", "code=1.x"],
  ["#embed%3Done%26lesson%3Da", "one", "lesson=a"],
  ["#code=1.x&embed=one", "one", "code=1.x"],
])("the address %s is read", (hash, embed, link) => {
  expect(parseFragment(hash)).toEqual({ embed, link });
});
