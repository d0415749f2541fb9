/** What "MB" means in every limit and message, as it does on a Mac or a Chromebook. */
export const MEGABYTE = 1_000_000;

/** A number of bytes in words, rounded up: "11 MB". */
export function showSize(bytes: number): string {
  return `${Math.ceil(bytes / MEGABYTE)} MB`;
}

/** Why a file of this size is refused. */
export function overLimit(bytes: number, mostBytes: number): string {
  return `it is too large: ${showSize(bytes)}, and the limit is ${showSize(mostBytes)}`;
}
