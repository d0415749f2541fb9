import { MEGABYTE, showSize } from "../../../messages/sizes.ts";

/** Well above a photograph of the most pixels that an image may have. */
const MOST_BYTES = 64 * MEGABYTE;

export const CHECK_THE_NAME =
  "Check its spelling, capitals and ending, and that the file is in that folder.";

const UNREACHED =
  "it could not be fetched. Check the address. If it is another site's, save the file beside the program.";

/** The bytes at a URL. */
export async function fetchBytes(address: string): Promise<Uint8Array<ArrayBuffer>> {
  // A page's security policy may forbid fetching even a data URL.
  const base64 = /^data:[^,]*;base64,/i.exec(address);
  if (base64 !== null) {
    expectSmallFile((address.length * 3) / 4);
    const text = atob(decodeURIComponent(address.slice(base64[0].length)));
    return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  }
  // Vite writes a small SVG so.
  const svg = /^data:image\/svg[^,]*,/i.exec(address);
  if (svg !== null) {
    expectSmallFile(address.length);
    return new TextEncoder().encode(
      address.slice(svg[0].length).replace(/(%[\da-f]{2})+/gi, decodeURIComponent),
    );
  }
  const response = await fetch(address).catch((cause: unknown) => {
    throw new Error(UNREACHED, { cause });
  });
  if (!response.ok) {
    const advice = response.status === 404 ? `, so there is no such file. ${CHECK_THE_NAME}` : "";
    throw new Error(`the server answered ${response.status}${advice}`);
  }
  let size = 0;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      expectSmallFile((size += chunk.length));
      stream.enqueue(chunk);
    },
  });
  try {
    return new Uint8Array(await new Response(response.body?.pipeThrough(meter)).arrayBuffer());
  } finally {
    expectSmallFile(size); // a browser replaces the stream's own error with a vague one
  }
}

export function expectSmallFile(bytes: number): void {
  if (bytes > MOST_BYTES) throw new Error(`it is larger than ${showSize(MOST_BYTES)}`);
}
