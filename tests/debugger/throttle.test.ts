import { expect, test } from "vitest";
import { createThrottle } from "../../src/tools/debugger/view/throttle.ts";

test("a busy model is sent no more frames, and only the last of the seeks", () => {
  const sent = [];
  const throttle = createThrottle((command) => sent.push(Object.values(command).join(" ")));
  for (const time of [1, 2]) throttle.send({ kind: "frame", time });
  for (const step of [3, 4]) throttle.send({ kind: "seek", step });
  expect(sent).toEqual(["frame 1"]);
  throttle.ready();
  throttle.send({ kind: "seek", step: 5 });
  throttle.send({ kind: "play" });
  expect(sent).toEqual(["frame 1", "seek 4", "seek 5", "play"]);
});
