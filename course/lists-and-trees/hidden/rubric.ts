import { exerciseItems } from "big-bang-ts/course";
import { POINTS } from "../practice.ts";
import { checklist, fastest, totalMinutes } from "./jobs.ts";
import { longTitles, takeTurns, withoutRepeats } from "./lists.ts";
import { isBalanced, mirror } from "./mobiles.ts";

export default [
  ...exerciseItems(longTitles, POINTS),
  ...exerciseItems(withoutRepeats, POINTS),
  ...exerciseItems(takeTurns, POINTS),
  ...exerciseItems(mirror, POINTS),
  ...exerciseItems(isBalanced, POINTS),
  ...exerciseItems(totalMinutes, POINTS),
  ...exerciseItems(fastest, POINTS),
  ...exerciseItems(checklist, POINTS),
];
