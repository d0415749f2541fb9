// The secret by which a page gets its seat back. It is stored only from the moment that a page is
// unloaded until the next has loaded, so a reload keeps the seat and a duplicated tab gets its own.

const TOKEN_BYTES = 16;

/** The token that this tab had for a room before it was reloaded, or else a new one. */
export function takeToken(room: string): string {
  const kept = withStorage((storage) => storage.getItem(keyFor(room)));
  withStorage((storage) => storage.removeItem(keyFor(room)));
  // A page from a relay in the classroom is plain http, and so has no randomUUID.
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
  return kept ?? Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function keepToken(room: string, token: string): void {
  withStorage((storage) => storage.setItem(keyFor(room), token));
}

function keyFor(room: string): string {
  return `big-bang-seat ${room}`;
}

/** Where a page may store nothing, a reload makes a new player. */
function withStorage<T>(action: (storage: Storage) => T): T | undefined {
  try {
    return action(sessionStorage);
  } catch {
    return undefined;
  }
}
