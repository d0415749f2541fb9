// Where a game is played: a relay's address, and a room's code.
import { wrongArgument } from "../../messages/arguments.ts";
import { BigBangError } from "../../messages/errors.ts";
import { ROOM_CODE } from "./protocol.ts";

/** The name of the `meta` that a relay adds to a page. Its content is a hash of the whole page. */
export const RELAY_META = "big-bang-relay";

/** No two of these look alike, and with no vowels they spell nothing. */
const CODE_LETTERS = "CDFHJKMNPRTWX3479";
const CODE_LENGTH = 5;

/** The hash of this page, if a relay served it. */
export function hashOfPage(): string | undefined {
  if (typeof location === "undefined") return undefined;
  return document.querySelector<HTMLMetaElement>(`meta[name="${RELAY_META}"]`)?.content;
}

/** The address of the relay that served this page, if one did. */
export function relayOfPage(): string | undefined {
  return hashOfPage() === undefined ? undefined : location.origin + location.pathname;
}

/** A relay's WebSocket address, from whatever a person would write for it. */
export function relayAddress(given: unknown, isPageSecure: boolean): URL {
  const url = typeof given === "string" ? urlIn(given.trim(), isPageSecure) : undefined;
  if (url === undefined) {
    const expected = 'an address such as "192.168.1.20:8080" or "wss://relay.example.edu"';
    throw wrongArgument("playTogether", expected, "the relay", given);
  }
  const isOwnComputer = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname);
  if (isPageSecure && url.protocol === "ws:" && !isOwnComputer) {
    throw new BigBangError(
      `playTogether: a browser does not let an https page reach ${url.origin}. ` +
        "Give a wss:// relay, or let the relay serve the game, with big-bang relay --page.",
    );
  }
  return url;
}

function urlIn(text: string, isPageSecure: boolean): URL | undefined {
  // A relay with a port of its own has no certificate. One with none is behind a web server.
  const scheme = isPageSecure && !/:\d+(\/|$)/.test(text) ? "wss://" : "ws://";
  try {
    const url = new URL(text.includes("://") ? text.replace(/^http/i, "ws") : scheme + text);
    const isUsable = /^wss?:$/.test(url.protocol) && !/\s/.test(text);
    return isUsable ? new URL(url.origin + url.pathname) : undefined;
  } catch {
    return undefined;
  }
}

/** The code that someone means by this text, in any letter case, if it can be one. */
export function roomCodeIn(text: string): string | undefined {
  const code = text.normalize("NFKC").replace(/\s/g, "").toUpperCase();
  return ROOM_CODE.test(code) ? code : undefined;
}

export const CODE_IN_WORDS = "up to 20 letters from A to Z, digits and hyphens";

/** Returns the code, having refused anything that cannot be one. */
export function expectRoomCode(given: unknown): string {
  const code = typeof given === "string" ? roomCodeIn(given) : undefined;
  if (code === undefined) throw wrongArgument("playTogether", CODE_IN_WORDS, "the room", given);
  return code;
}

export function freshRoomCode(): string {
  const numbers = crypto.getRandomValues(new Uint32Array(CODE_LENGTH));
  return Array.from(numbers, (number) => CODE_LETTERS[number % CODE_LETTERS.length]).join("");
}

/** The room that the page's own address names. */
export function roomOfPage(): string | undefined {
  return roomCodeIn(new URLSearchParams(location.search).get("room") ?? "");
}

/** Puts a room in the page's address, or takes it out, so that a link or a reload leads there. */
export function setRoomOfPage(room: string | undefined): void {
  const url = new URL(location.href);
  if (room === undefined) url.searchParams.delete("room");
  else url.searchParams.set("room", room);
  try {
    history.replaceState(history.state, "", url);
  } catch {
    // A sandboxed frame may not change its address. The code is on the page all the same.
  }
}
