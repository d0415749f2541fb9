// The page, the runner and the downloaded library each need the fonts, which are large and do not
// shrink. So the other two are built without those modules, and get them from the page.
import type { Face } from "../../src/render/text/face.ts";

/** What each font's module exports, by its path from here. */
const MODULES = import.meta.glob<Record<string, Face>>("../../src/render/text/*.generated.ts", {
  eager: true,
});

/** The runner's script, inside the variable that build/bundle.ts has it look in for the fonts. */
export function withFonts(runner: string): string {
  const fonts = Object.fromEntries(Object.values(MODULES).flatMap(Object.entries<Face>));
  return `{const FONTS=${JSON.stringify(fonts)};${runner}\n}`;
}

/** The fonts' files in the library's package, by path. */
export function fontFiles(): readonly (readonly [string, string])[] {
  return Object.entries(MODULES).map(([path, faces]) => [
    path.replace(/^.*?src\/(.*)\.ts$/, "dist/$1.js"),
    Object.entries(faces)
      .map(([name, face]) => `export const ${name} = ${JSON.stringify(face)};\n`)
      .join(""),
  ]);
}
