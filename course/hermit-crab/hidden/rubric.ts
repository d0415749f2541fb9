import { testItems } from "big-bang-ts/course";

export default testItems({
  tests: "program.test.ts",
  replaces: ["growCrab"],
  solutions: ["hidden/solutions/by-size.ts", "hidden/solutions/by-kind.ts"],
  faults: {
    "a crab that grows by 2 mm": "hidden/faults/grows-two.ts",
    "a large-shelled crab that stops growing": "hidden/faults/large-stays.ts",
    "a crab that takes a large shell at 14 mm": "hidden/faults/moves-early.ts",
    "a crab that never leaves its small shell": "hidden/faults/never-moves.ts",
    "a large-shelled crab that goes back to a small shell": "hidden/faults/moves-back.ts",
    "a crab whose disposition changes with its shell": "hidden/faults/changes-mood.ts",
  },
  points: { passing: 2, eachFault: 1 },
});
