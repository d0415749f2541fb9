import { gunzip } from "../work/base64.ts";
import { part } from "./parts.ts";

/** The large parts of the page. Each is gzipped, and is unpacked only when it is needed. */
export type Payload = "compiler" | "declarations" | "runner" | "catalog" | "kit";

export async function unpack(name: Payload): Promise<string> {
  const unpacked = await gunzip(part(`packed-${name}`).textContent);
  return unpacked?.text() ?? "";
}
