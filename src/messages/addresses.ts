const LONGEST_ADDRESS = 200;

/** The start of a loader's error. A data URL is a file's contents, so only its type is shown. */
export function cannotLoad(caller: string, address: string): string {
  const type = /^data:[^,]{0,60},?/i.exec(address)?.[0];
  if (type !== undefined) return `${caller}: cannot load "${type}…"`;
  // The end of a long address is the file's name.
  const cut = address.length > LONGEST_ADDRESS ? "…" : "";
  return `${caller}: cannot load "${cut}${address.slice(-LONGEST_ADDRESS)}"`;
}

/** The name of the file at a path or a URL. A data URL has none. */
export function fileNameIn(address: string): string {
  if (/^(data|blob):/i.test(address)) return "";
  const isUrl = /^(file|https?):/i.test(address);
  const name = (isUrl ? address.replace(/[?#].*/, "") : address).split(/[/\\]/).at(-1) ?? "";
  if (!isUrl) return name;
  try {
    return decodeURIComponent(name);
  } catch {
    return name; // a % that starts no escape
  }
}
