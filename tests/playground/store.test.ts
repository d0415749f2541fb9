import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createStore, type Saved } from "../../playground/work/store.ts";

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

test("what cannot be read is counted and left alone", () => {
  const items = new Map([
    ["big-bang-work:later", SAMPLE.replace('"version": 1', '"version": 2')],
    ["big-bang-work:cut", SAMPLE.slice(0, 50)],
    ["another site's", "{}"],
  ]);
  const store = createStore(storageOf(items));
  store.save(projectOf("a"), undefined);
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
        tabs[tab].work = store.save(projectOf((work ? textOf(work) : "") + typed.at(-1)), work);
      });
      const kept = createStore(storage).list().saved.map(textOf).join();
      expect(typed.filter((letter) => !kept.includes(letter))).toEqual([]);
    }),
    { numRuns: 300 },
  );
});

test("work that does not fit is kept in the tab, and the last saved state stays in storage", () => {
  const storage = storageOf(new Map(), 300);
  const store = createStore(storage);
  const large = store.save(projectOf("x".repeat(300)), store.save(projectOf("small"), undefined));
  expect([large.fault, store.hasUnsaved(), store.list().saved]).toEqual(["full", true, [large]]);
  expect(createStore(storage).list().saved.map(textOf)).toEqual(["small"]);
  store.save(projectOf("fits"), large);
  expect(store.hasUnsaved()).toBe(false);
});
