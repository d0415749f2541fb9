import { readSource } from "../../playground/build/sources.ts";

const manual = readSource("docs/own-lessons.md");

/** The lesson and the exercises that the manual shows. */
export const PAGE = /^````md\n(.*?)^````$/ms.exec(manual)[1];
export const EXERCISES = /^```ts file=01-stairs.ts\n(.*?)^```$/ms.exec(manual)[1];
