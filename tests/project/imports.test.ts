import { expect, test } from "vitest";
import * as library from "big-bang-ts";
import * as debugging from "big-bang-ts/debugger";
import * as testing from "big-bang-ts/testing";
import * as together from "big-bang-ts/together";
import { EXPORTED_APART, missingExport } from "../../src/tools/project/imports.ts";

test.each(Object.entries({ together, testing, debugger: debugging }))(
  "a name from big-bang-ts/%s that is looked for in big-bang-ts is sent there",
  (part, exports) => {
    const home = `big-bang-ts/${part}`;
    expect(EXPORTED_APART[home].toSorted()).toEqual(Object.keys(exports).toSorted());
    for (const name of Object.keys(exports)) {
      const { message } = missingExport("big-bang-ts", name, library);
      expect(message).toContain(`Write import { ${name} } from "${home}";`);
    }
  },
);

test("a student's own file is not mistaken for the library", () => {
  expect(missingExport("./party.ts", "leave", {}).message).toContain("Is export written");
});
