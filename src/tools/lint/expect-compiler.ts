// typescript-eslint calls whatever is installed as `typescript`, and TypeScript 7 cannot be called.
import ts from "typescript";
import { BigBangError } from "../../messages/errors.ts";

if (parseInt(ts.version) >= 7) {
  throw new BigBangError(
    `The lint preset needs TypeScript 6 under the name typescript, and found ${ts.version}. ` +
      "This installs it, and keeps 7 as tsc: npm install --save-dev " +
      "typescript@npm:@typescript/typescript6@6 @typescript/native@npm:typescript@7",
  );
}
