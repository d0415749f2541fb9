import { expect, test } from "vitest";
import { bundleOf } from "./bundle-of.ts";

test.each([
  ["bigBang, circle", 0],
  ["bigBang, text", 1],
  ["bigBang, textFont", 4],
])("a game that uses %s loads %i faces", async (names, faces) => {
  expect((await bundleOf(names, `console.log(${names});`)).match(/ascent:\d+/g) ?? []).toHaveLength(
    faces,
  );
});
