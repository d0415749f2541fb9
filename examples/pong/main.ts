import { playTogether } from "big-bang-ts/together";
import program from "./program.ts";

playTogether(program);
