// Test files share a process, since starting one and loading the dependencies costs more than most
// files' tests. This runs before each file, and undoes what the one before may have left behind.
import { vi } from "vitest";

vi.resetModules();
vi.useRealTimers();
vi.unstubAllGlobals();
vi.unstubAllEnvs();

// big-bang-ts/vitest makes `toEqual` compare images by looks, and Vitest has no call to undo that.
globalThis[Symbol.for("$$jest-matchers-object")].customEqualityTesters.length = 0;
