import type { AnyProgram } from "../../src/world/players/program.ts";

const LOADERS = import.meta.glob<AnyProgram<unknown>>("../../examples/*/program.ts", {
  import: "default",
});

/** Fetches the program of the example with this name. */
export async function loadProgram(name: string | undefined): Promise<AnyProgram<unknown>> {
  const load = LOADERS[`../../examples/${name ?? ""}/program.ts`];
  if (load === undefined) throw new Error(`There is no example called ${String(name)}.`);
  return load();
}
