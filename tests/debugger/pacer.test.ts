import { expect, test } from "vitest";
import { createPacer } from "../../src/tools/debugger/view/pacer.ts";

test("a busy model is sent no more frames, and only the last of the seeks", () => {
  const sent = [];
  const pacer = createPacer((command) => sent.push(Object.values(command).join(" ")));
  for (const time of [1, 2]) pacer.send({ kind: "frame", time });
  for (const step of [3, 4]) pacer.send({ kind: "seek", step });
  expect(sent).toEqual(["frame 1"]);
  pacer.ready();
  pacer.send({ kind: "seek", step: 5 });
  pacer.send({ kind: "play" });
  expect(sent).toEqual(["frame 1", "seek 4", "seek 5", "play"]);
});
