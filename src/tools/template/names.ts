import type { Compiler } from "./compiler.ts";

const IDENTIFIER = /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u;

/** Names that are no keywords, but that a parameter cannot have or that a template needs itself. */
const NEEDED = /^(await|arguments|eval|undefined|first|rest|.*Template\d*)$/;

/** The code that selects a field. */
export function select(code: string, field: string): string {
  if (IDENTIFIER.test(field)) return `${code}.${field}`;
  return `${code}[${/^(0|[1-9]\d{0,8})$/.test(field) ? field : JSON.stringify(field)}]`;
}

/** `TrafficLight`, `FSM` and `high-score` as `trafficLight`, `fsm` and `highScore`. */
export function camelCase(words: string): string {
  const name = words
    .replace(/[^\p{ID_Continue}]+(.?)/gu, (_, next: string) => next.toUpperCase())
    .replace(/^\p{Lu}+(?=\p{Lu}\p{Ll})|^\p{Lu}+/u, (capitals) => capitals.toLowerCase());
  return IDENTIFIER.test(name) ? name : "part";
}

/** What to call a value that these words describe: `ball`, but `theCase`. */
export function parameterName({ ts }: Compiler, words: string): string {
  const name = camelCase(words);
  const token = ts.createScanner(ts.ScriptTarget.Latest, true, undefined, name).scan();
  const isReserved =
    token >= ts.SyntaxKind.FirstReservedWord && token <= ts.SyntaxKind.LastFutureReservedWord;
  return isReserved || NEEDED.test(name) ? camelCase(`the ${name}`) : name;
}

/** Adds `wanted` to the names that are taken, with a number after it if it was taken already. */
export function claim(taken: Set<string>, wanted: string): string {
  let name = wanted;
  for (let number = 2; taken.has(name); number += 1) name = `${wanted}${number}`;
  taken.add(name);
  return name;
}
