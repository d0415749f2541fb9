import type { Crab } from "../../starter/crab.ts";

/** Grows a crab by the template. Its fields come in another order, which no test should mind. */
export function growCrab({ kind, name, color, disposition, size }: Crab): Crab {
  const traits = { size: size + 1, disposition, color, name };
  switch (kind) {
    case "small-shelled":
      return { ...traits, kind: traits.size > 14 ? "large-shelled" : kind };
    case "large-shelled":
      return { ...traits, kind };
  }
}
