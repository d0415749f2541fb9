import { expect, test } from "vitest";
import { decodeText } from "../../src/tools/project/text.ts";

const CLEAN = 'const décor = "🐸";\nplay(décor);\n';
const FROM_WINDOWS = `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`;

test.each([
  ["UTF-8", Buffer.from(CLEAN)],
  ["UTF-8 with a mark and CRLF", Buffer.from(FROM_WINDOWS)],
  ["little-endian UTF-16", Buffer.from(FROM_WINDOWS, "utf16le")],
  ["big-endian UTF-16", Buffer.from(FROM_WINDOWS, "utf16le").swap16()],
])("a file saved as %s reads like a clean one", (_, bytes) => {
  expect(decodeText(bytes)).toBe(CLEAN);
});
