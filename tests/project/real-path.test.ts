import { realpathSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { realPath } from "../../src/tools/node/files.ts";

afterEach(() => vi.restoreAllMocks());

const answer = (native) => vi.spyOn(realpathSync, "native").mockImplementation(native);

test("a path takes the system's own spelling", () => {
  answer(() => "C:\\Toad\\program.ts");
  expect(realPath("c:\\toad\\program.ts")).toBe("C:\\Toad\\program.ts");
});

test("a path on a mapped drive does not become a network address", () => {
  answer(() => "\\\\school\\home\\package.json");
  expect(realPath("package.json")).toBe(realpathSync("package.json"));
});

test("a drive that the system cannot follow links on still has paths", () => {
  answer(() => {
    throw new Error("EISDIR: illegal operation on a directory");
  });
  expect(realPath("package.json")).toBe(realpathSync("package.json"));
  expect(() => realPath("absent.ts")).toThrow("absent.ts: there is no such file");
});
