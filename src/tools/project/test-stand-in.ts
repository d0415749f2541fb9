// What Vitest gives as "big-bang-ts" in a project from the playground, whose checks stand in the
// same file as its call of bigBang. The project's vitest.setup.js names this file by its path.
import { programIn } from "./no-page.ts";
import { loadAsGiven } from "./runner.ts";

export * from "./stand-in.ts";

// Vitest loads the files itself, so the loading has no end that can be seen from here.
void programIn(() => new Promise(() => undefined), loadAsGiven, "stop");
