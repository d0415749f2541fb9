/** A whole number with its thousands marked: 12,345. */
export function showCount(count: number): string {
  return count.toLocaleString("en-US");
}

/** "1 tick", or "1,200 ticks". */
export function countOf(count: number, noun: string): string {
  return `${showCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}
