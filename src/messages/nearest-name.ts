import leven from "leven";

/** No name that we know is this long, so anything longer is not worth comparing. */
const LONGEST_NAME = 40;

/** The name that `given` is most likely a misspelling of, if any is close enough. */
export function nearestName(given: string, names: Iterable<string>): string | undefined {
  if (given.length > LONGEST_NAME) return undefined;
  const wanted = given.toLowerCase();
  let nearest: string | undefined;
  let fewestEdits = Math.max(2, given.length / 2) + 1;
  for (const name of names) {
    const candidate = name.toLowerCase();
    // The right letters in the wrong order are the likeliest slip: "bule" is "blue", not "bulb".
    const discount = sortedLetters(candidate) === sortedLetters(wanted) ? 1.5 : 0;
    const edits = leven(wanted, candidate) - discount;
    if (edits < fewestEdits) [nearest, fewestEdits] = [name, edits];
  }
  return nearest;
}

/** The end of a message that suggests a name, or nothing when there is none to suggest. */
export function didYouMean(name: string | undefined): string {
  return name === undefined ? "" : `. Did you mean ${JSON.stringify(name)}?`;
}

function sortedLetters(word: string): string {
  return word.split("").sort().join("");
}
