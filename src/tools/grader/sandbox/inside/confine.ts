// Node's permissions keep a submission from files and programs. This takes away what they leave
// (the network, signals), and whatever would make one run differ from the next.
import { LIMITS } from "../limits.ts";
import { TOO_MUCH_OUTPUT_STATUS } from "../protocol.ts";
import { seededRandom } from "./game.ts";

export interface Confinement {
  readonly exit: (status: number) => never;
  /** Turns the limit on or off. A game that logs its world at every tick is not to be stopped. */
  readonly limitPrinting: (isLimited: boolean) => void;
}

const REMOVED = ["WebSocket", "EventSource", "Atomics", "SharedArrayBuffer"];
const PIXEL_ADDON = /[\\/]@napi-rs[\\/]canvas[^\\/]*[\\/][^\\/]+\.node$/;

/** What a printed object counts as. It is never formatted, since nobody will read it. */
const BYTES_PER_OBJECT = 50;

/** `onError` hears of what is thrown by a timer or a promise that nothing waits for. */
export function confine(onError: (thrown: unknown) => void): Confinement {
  const exit = process.exit.bind(process);
  let allowance = Infinity;

  function print(...values: readonly unknown[]): boolean {
    allowance -= values.reduce<number>((sum, value) => sum + sizeOf(value), 1);
    if (allowance < 0) exit(TOO_MUCH_OUTPUT_STATUS);
    return true;
  }

  process.on("uncaughtException", onError);
  allowOnlyPixelAddon();
  allowOnlyDataAddresses();
  stopTime();
  for (const name of REMOVED) Reflect.deleteProperty(globalThis, name);
  replace(Math, "random", seededRandom);
  replace(globalThis, "crypto", seededCrypto());
  replace(globalThis, "navigator", { language: "en", languages: ["en"], userAgent: "" });
  replace(globalThis, "self", globalThis);
  hideSources();
  replace(globalThis, "console", Object.fromEntries(Object.keys(console).map((n) => [n, print])));
  const stream = { write: print };
  const { versions, platform, arch } = process;
  replace(globalThis, "process", {
    ...{ env: { NO_COLOR: "1" }, argv: [], versions, platform, arch },
    ...{ stdout: stream, stderr: stream, exit: (status = 0) => exit(status) },
  });
  const limitPrinting = (isLimited: boolean): void =>
    void (allowance = isLimited ? LIMITS.printedToLoad : Infinity);
  return { exit, limitPrinting };
}

/** The parts of `crypto` that a game uses for chance and for names. */
function seededCrypto(): object {
  const below = (limit: number): number => Math.floor(seededRandom() * limit);
  return {
    randomUUID: () =>
      "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, () => below(16).toString(16)),
    getRandomValues(numbers: Uint32Array) {
      for (const index of numbers.keys()) numbers[index] = below(2 ** 32);
      return numbers;
    },
  };
}

function sizeOf(value: unknown): number {
  return typeof value === "string" || value instanceof Uint8Array ? value.length : BYTES_PER_OBJECT;
}

function replace(owner: object, name: string, value: unknown): void {
  Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

/** Otherwise a test could print the solution. Vitest reads which fixtures a test takes, so those show. */
function hideSources(): void {
  const sourceOf: (this: unknown) => string = Reflect.get(Function.prototype, "toString");
  replace(Function.prototype, "toString", function toString(this: unknown) {
    const [, fixtures = ""] = /^[\w\s]*\(\s*(\{[\w\s,:$]*\})/.exec(sourceOf.call(this)) ?? [];
    return `function (${fixtures}) { [native code] }`;
  });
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
