// What an instructor imports to write a rubric. docs/grading.md shows how.
export type { Exercise } from "../exercises/exercise.ts";
export { shared, type Item, type Submission } from "./rubric/item.ts";
export type { Frame } from "./rubric/frame.ts";
export { Failure } from "./rubric/failure.ts";
export { exerciseItems } from "./rubric/exercise-items.ts";
export { recipeItems } from "./rubric/recipe-items.ts";
export { testItems } from "./rubric/test-items.ts";
