import { readFileSync } from "node:fs";

/** Expressions, each with the size and the picture that Racket gave it. */
export function readCases(file) {
  const text = readFileSync(new URL(`../samples/${file}`, import.meta.url), "utf8");
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
