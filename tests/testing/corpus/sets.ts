import { readdirSync, readFileSync } from "node:fs";
import type { GameFile, Subject, Witness } from "./format.ts";

export interface Fault {
  readonly name: string;
  readonly breaks: string;
  readonly witness: Witness | undefined;
  readonly make: () => Subject;
}

export interface Game {
  readonly name: string;
  readonly makeSound: () => Subject;
  readonly faults: readonly Fault[];
}

type Witnesses = Partial<Record<string, Partial<Record<string, Witness>>>>;

const HERE = new URL(".", import.meta.url);

/** The name of each set of games. */
export const SETS = readdirSync(HERE, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** The games of one set. */
export function gamesOf(set: string): Promise<readonly Game[]> {
  const folder = new URL(`${set}/`, HERE);
  const witnesses = JSON.parse(
    readFileSync(new URL("witnesses.json", folder), "utf8"),
  ) as Witnesses;
  const files = readdirSync(folder).filter((file) => /^[^_].*\.ts$/.test(file));
  return Promise.all(
    files.map(async (file) => {
      const { FAULTS, make } = (await import(new URL(file, folder).href)) as GameFile;
      const game = file.replace(/\.ts$/, "");
      const faults = Object.entries(FAULTS).map(([name, breaks]) => ({
        name,
        breaks,
        witness: witnesses[game]?.[name],
        make: () => make(name),
      }));
      return { name: game, makeSound: () => make(), faults };
    }),
  );
}
