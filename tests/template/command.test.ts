import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { templateCommand } from "../../src/tools/cli/commands/template.ts";

// A folder with no tsconfig and nothing installed.
const folder = mkdtempSync(join(tmpdir(), "big-bang é "));
afterAll(() => rmSync(folder, { recursive: true }));

const SOURCE = 'type Light = "rød" | "grøn";\n';

function saved(name: string, content: string | Buffer): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

async function template(file: string, type: string): Promise<string> {
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  try {
    await templateCommand().parseAsync([file, type], { from: "user" });
    return write.mock.calls.join("");
  } finally {
    write.mockRestore();
  }
}

test("it knows the library's types where the library is not installed", async () => {
  const file = saved(
    "ship.ts",
    'import { type Posn } from "big-bang-ts"; type Ship = { at: Posn }',
  );
  expect(await template(file, "Ship")).toContain("return [posn.x, posn.y];");
});

test.each([
  ["cleanly", SOURCE],
  ["with a byte-order mark and CRLF", `\uFEFF${SOURCE.replace("\n", "\r\n")}`],
  ["as UTF-16", Buffer.from(`\uFEFF${SOURCE}`, "utf16le")],
])("it reads a file saved %s", async (_, content) => {
  expect(await template(saved("light.ts", content), "Light")).toContain('case "grøn":');
});

test("a missing file gets the nearest name", async () => {
  const [right, wrong] = [saved("world.ts", SOURCE), join(folder, "wrold.ts")];
  await expect(template(wrong, "Light")).rejects.toThrow(
    `${wrong}: there is no such file. Did you mean ${JSON.stringify(right)}?`,
  );
});

test("a missing folder, a folder and a file of another kind are each named", async () => {
  await expect(template(join(folder, "a/b.ts"), "A")).rejects.toThrow(
    /b.ts: there is no such file$/,
  );
  await expect(template(folder, "A")).rejects.toThrow("it is a folder");
  await expect(template(saved("a.txt", ""), "A")).rejects.toThrow("a.txt: it is not a TypeScript");
});
