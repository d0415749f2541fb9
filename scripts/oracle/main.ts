// npm run oracle -- [COUNT] [SEED]
// Compares random expressions with Racket's 2htdp/image, which has to be installed.
import type { Image } from "../../src/index.ts";
import { showThrown } from "../../src/messages/show-value.ts";
import { difference, isBorderline } from "./compare.ts";
import { evaluate, type Call } from "./expression.ts";
import { generate } from "./generate.ts";
import { askRacket, inRacket, type Drawing } from "./racket.ts";

const BATCH = 500;
const LONGEST_SHOWN = 400;

const [count = 2000, seed = 1] = process.argv.slice(2).map(Number);
if (!Number.isSafeInteger(count) || count < 1 || !Number.isSafeInteger(seed)) {
  console.error("Usage: npm run oracle -- [COUNT] [SEED], both whole numbers");
  process.exit(2);
}

async function judge(call: Call, drawing: Drawing): Promise<string | undefined> {
  try {
    return await difference(evaluate(call) as Image, drawing);
  } catch (error) {
    return showThrown(error);
  }
}

const tally = { agree: 0, differ: 0, refused: 0, borderline: 0 };
const calls = generate(count, seed);
for (let start = 0; start < count; start += BATCH) {
  const batch = calls.slice(start, start + BATCH);
  for (const [index, answer] of askRacket(batch).entries()) {
    const call = batch[index] as Call;
    if ("refusal" in answer) tally.refused += 1;
    else if (isBorderline(answer)) tally.borderline += 1;
    else {
      const problem = await judge(call, answer);
      if (problem !== undefined)
        console.log(`${problem}: ${inRacket(call).slice(0, LONGEST_SHOWN)}`);
      tally[problem === undefined ? "agree" : "differ"] += 1;
    }
  }
}
console.log(`${tally.agree} agree with Racket and ${tally.differ} differ.`);
console.log(
  `Left out: ${tally.refused} that Racket refused, and ${tally.borderline} whose size ends in a half.`,
);
