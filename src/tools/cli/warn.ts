/** Tells of a mistake that does not stop the command, or change its status. */
export function warn(words: string): void {
  process.stderr.write(`big-bang: warning: ${words}\n`);
}
