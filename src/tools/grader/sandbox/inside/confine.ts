// Node's permissions keep a submission from files and programs. This takes away what they leave
// (the network, signals), and whatever would make one run differ from the next.
import { LIMITS } from "../limits.ts";
import { TOO_MUCH_OUTPUT_STATUS } from "../protocol.ts";
import { seededRandom } from "./game.ts";

export interface Confinement {
  readonly exit: (status: number) => never;
  /** Starts a fresh allowance of output. */
  readonly newQuestion: () => void;
}

const REMOVED = ["WebSocket", "EventSource", "Atomics", "SharedArrayBuffer", "crypto", "navigator"];
const PIXEL_ADDON = /[\\/]@napi-rs[\\/]canvas[^\\/]*[\\/][^\\/]+\.node$/;

/** What a printed object counts as. It is never formatted, since nobody will read it. */
const BYTES_PER_OBJECT = 50;

export function confine(): Confinement {
  const exit = process.exit.bind(process);
  let [printed, printedInAll] = [0, 0];

  function print(...values: readonly unknown[]): boolean {
    const size = values.reduce<number>((sum, value) => sum + sizeOf(value), 1);
    [printed, printedInAll] = [printed + size, printedInAll + size];
    if (printed > LIMITS.printedPerAnswer || printedInAll > LIMITS.printedInAll) {
      exit(TOO_MUCH_OUTPUT_STATUS);
    }
    return true;
  }

  allowOnlyPixelAddon();
  allowOnlyDataAddresses();
  stopTime();
  for (const name of REMOVED) Reflect.deleteProperty(globalThis, name);
  replace(Math, "random", seededRandom);
  // Otherwise a test could print the solution that it is run against.
  replace(Function.prototype, "toString", () => "function () { [native code] }");
  replace(globalThis, "console", Object.fromEntries(Object.keys(console).map((n) => [n, print])));
  const stream = { write: print };
  const { versions, platform, arch } = process;
  replace(globalThis, "process", {
    ...{ env: {}, argv: [], versions, platform, arch },
    ...{ stdout: stream, stderr: stream, exit: (status = 0) => exit(status) },
  });
  return { exit, newQuestion: () => void (printed = 0) };
}

function sizeOf(value: unknown): number {
  return typeof value === "string" || value instanceof Uint8Array ? value.length : BYTES_PER_OBJECT;
}

function replace(owner: object, name: string, value: unknown): void {
  Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

function allowOnlyPixelAddon(): void {
  const open = process.dlopen.bind(process);
  process.dlopen = (module, file) => {
    if (!PIXEL_ADDON.test(file)) throw new Error("A submission may not load native code.");
    open(module, file);
  };
}

/** An imported sprite is a data: address, which `loadBitmap` fetches. */
function allowOnlyDataAddresses(): void {
  replace(globalThis, "fetch", (address: unknown) => {
    const base64 = /^data:[^,]*;base64,(.*)$/s.exec(String(address))?.[1];
    return base64 === undefined
      ? Promise.reject(new Error("a submission may not use the network"))
      : Promise.resolve(new Response(Buffer.from(base64, "base64")));
  });
}

function stopTime(): void {
  replace(Date, "now", () => 0);
  replace(performance, "now", () => 0);
  const construct = (target: DateConstructor, args: unknown[], newTarget: object): object =>
    Reflect.construct(target, args.length === 0 ? [0] : args, newTarget as DateConstructor) as Date;
  replace(globalThis, "Date", new Proxy(Date, { construct }));
}
