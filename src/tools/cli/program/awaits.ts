import type { Runner } from "../../project/runner.ts";

/** A call of `loadBitmap` or `loadSound`. */
export interface Call {
  readonly name: string;
  /** Its stack tells where the call is. */
  readonly site: Error;
  readonly loading: Promise<unknown>;
}

/** A `loadFile` that keeps each call in `unawaited` until something waits for its result. */
export function watchAwaits(
  loadFile: Runner["loadFile"],
  unawaited: Set<Call>,
): Runner["loadFile"] {
  return (reader, address) => {
    const loading = loadFile(reader, address);
    const call = { name: reader.name, site: new Error(), loading };
    unawaited.add(call);
    loading.catch(() => undefined); // whoever waits for it hears of a failure
    // `await` goes round the `then` of a true promise, but not of one that only inherits from Promise.
    const then: typeof loading.then = (...handlers) => {
      unawaited.delete(call);
      return loading.then(...handlers);
    };
    return Object.assign(Object.create(Promise.prototype) as typeof loading, { then });
  };
}
