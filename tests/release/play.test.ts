import { findLabeled, loadBitmap, parseTrace, replay, sceneOf, textsOf } from "big-bang-ts";
import "big-bang-ts/vitest";
import { expect, test } from "vitest";
import program from "../samples/release-0.1.0/breakout/program.ts";
import { samplePath, sampleText } from "./release.ts";

const end = JSON.parse(sampleText("breakout.end.json"));

function rightOf(either) {
  if (either._tag === "Left") throw either.left;
  return either.right;
}

const recorded = () => rightOf(parseTrace(sampleText("breakout.trace.json")));

test("the released Breakout replays its recorded play to the same world", () => {
  expect(rightOf(replay(program, recorded()))).toEqual(end.world);
});

test("the recorded checksums still tell another play from this one", () => {
  const changed = { ...program, onKey: (world) => world };
  expect(() => rightOf(replay(changed, recorded()))).toThrow("drifted");
});

test("that world has the same scene", async () => {
  const scene = sceneOf(program, end.world);
  expect(textsOf(scene)).toEqual(end.texts);
  for (const [name, boxes] of Object.entries(end.labeled)) {
    expect(findLabeled(scene, name)).toEqual(boxes);
  }
  expect(scene).toDrawLike(await loadBitmap(samplePath("breakout.end.png")));
});
