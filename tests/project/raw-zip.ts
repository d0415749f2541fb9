import { zipSync } from "fflate";

/** A zip whose names are these very bytes, with no mark to say what their encoding is. */
export function zipWithRawNames(entries: readonly (readonly [Buffer, string | Uint8Array])[]) {
  const standIns = entries.map(([name], n) => `${n}`.padEnd(name.length, "~"));
  const files = entries.map(([, data], n) => [standIns[n], Buffer.from(data)]);
  const zip = Buffer.from(zipSync(Object.fromEntries(files)));
  for (const [n, [name]] of entries.entries()) {
    for (const at of [zip.indexOf(standIns[n]), zip.lastIndexOf(standIns[n])]) name.copy(zip, at);
  }
  return zip;
}
