// The page, the runner and the downloaded library each need the fonts, which are large and do not
// shrink. Only the page keeps them: in the others, a mark stands for each until it is unpacked.
import { MONO_BOLD } from "../../src/render/text/mono-bold.generated.ts";
import { MONO } from "../../src/render/text/mono.generated.ts";
import { SANS_BOLD } from "../../src/render/text/sans-bold.generated.ts";
import { SANS } from "../../src/render/text/sans.generated.ts";

const LITERALS = [SANS, SANS_BOLD, MONO, MONO_BOLD].map(({ glyphs }) => JSON.stringify(glyphs));

export function withoutFonts(code: string): string {
  return LITERALS.reduce((text, literal, at) => text.replaceAll(literal, `"@@font-${at}@@"`), code);
}

/** A minifier may have changed a mark's quotes. */
export function withFonts(code: string): string {
  return code.replace(
    /["'`]@@font-(\d)@@["'`]/g,
    (mark, at: string) => LITERALS[Number(at)] ?? mark,
  );
}
