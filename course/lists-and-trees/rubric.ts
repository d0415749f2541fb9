import { exerciseItems } from "big-bang-ts/course";
import { POINTS, totalSeconds, weigh } from "./practice.ts";

export default [...exerciseItems(totalSeconds, POINTS), ...exerciseItems(weigh, POINTS)];
