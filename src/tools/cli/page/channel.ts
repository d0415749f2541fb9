// What the dev server and its page say to each other, over Vite's socket.

/** From the server: the last `Edit`. From the page: a request for that. */
export const EDITED = "big-bang:edited";

export interface Edit {
  readonly time: number;
  /** A hash of the program's source. */
  readonly code: string;
}

/** From the page: check the types now. */
export const CHECK = "big-bang:check";

/** From the server: the type errors, as a list of strings. */
export const CHECKED = "big-bang:checked";

/** The part of Vite's `import.meta.hot` that the page uses. */
export interface Channel {
  send(event: string): void;
  on(event: string, listener: (payload: unknown) => void): void;
}
