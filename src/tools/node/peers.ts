import { BigBangError } from "../../messages/errors.ts";
import { libraryManifest } from "./library.ts";

/** Loads an optional package, or a module that imports it. If it is missing, says how to get it. */
export async function importTool<Tool>(name: string, load: () => Promise<Tool>): Promise<Tool> {
  try {
    return await load();
  } catch (cause) {
    const { code = "", message } = cause as NodeJS.ErrnoException;
    const missing = /^Cannot find (?:package|module) '([^']+)'/.exec(message)?.[1];
    if (!code.endsWith("MODULE_NOT_FOUND") || missing !== name) throw cause;
    const version = libraryManifest().devDependencies[name] ?? "latest";
    throw new BigBangError(
      `this needs the package ${name}. Install it with: npm install --save-dev ${name}@${version}`,
      { cause },
    );
  }
}
