const HOME = "file:///";

/** What `import.meta.url` is in one of the student's files. */
export function addressOf(file: string): string {
  return new URL(file, HOME).href;
}

/** The name in the project that a relative path or an address stands for. */
export function fileAt(path: string | URL, seenFrom = ""): string {
  const { href } = new URL(path, addressOf(seenFrom));
  return href.startsWith(HOME) ? decodeURIComponent(href.slice(HOME.length)) : href;
}
