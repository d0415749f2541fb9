import { bigBang } from "big-bang-ts";
import program from "./program.ts";

bigBang(program);
