// Checks as many events of Breakout as its argument says, and prints its process's peak memory in kibibytes.
import { checkProgram } from "big-bang-ts/testing";
import { breakout } from "../../examples/breakout/program.ts";

checkProgram(breakout({ rows: 6, columns: 10 }), { maxEvents: Number(process.argv[2]) });
console.log(process.resourceUsage().maxRSS);
