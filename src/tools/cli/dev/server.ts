import { stripVTControlCharacters } from "node:util";
import { createServer, mergeConfig, normalizePath, searchForWorkspaceRoot } from "vite";
import type { DevEnvironment, InlineConfig, Plugin, WebSocketClient } from "vite";
import { BigBangError } from "../../../messages/errors.ts";
import { showThrown } from "../../../messages/show-value.ts";
import { LIBRARY_FOLDER, ownModule } from "../../node/library.ts";
import { CHECK, CHECKED, EDITED, type Edit } from "../page/channel.ts";
import { pageHtml } from "../../project/html.ts";
import type { ProgramFile } from "../program/find.ts";
import { ENTRY, entryPlugin, importable, libraryPlugin, viteSettings } from "../program/plugins.ts";
import { sourceHash } from "../program/source-hash.ts";

export interface DevServer {
  readonly url: string;
  close(): Promise<void>;
}

const STYLES = `
.banner {
  max-height: 30vh; margin-bottom: 8px; padding: 8px 12px; overflow: auto; border-radius: 6px;
  border-left: 4px solid #b3261e; background: #fff0ee; color: #410e0b;
}
.banner:empty { display: none }
.banner pre { margin: 6px 0 0; white-space: pre-wrap; overflow-wrap: anywhere }`;

/** Serves a program in the debugger, to this computer only. */
export async function serve(program: ProgramFile, port: number | undefined): Promise<DevServer> {
  const awkward = /[#?*]/.exec(program.path)?.[0];
  if (awkward !== undefined) {
    throw new BigBangError(
      `${program.path}: Vite cannot serve a path with "${awkward}" in it. Rename that file or folder.`,
    );
  }
  const plugins = [entryPlugin(entryCode(program)), libraryPlugin("page"), editingPlugin(program)];
  const settings: InlineConfig = {
    appType: "custom",
    // Bundling a dependency late would reload the page, and lose the play.
    optimizeDeps: { noDiscovery: true },
    server: {
      host: "127.0.0.1",
      ...(port === undefined ? {} : { port, strictPort: true }),
      hmr: { overlay: false },
      forwardConsole: false,
      fs: { allow: [searchForWorkspaceRoot(program.folder), LIBRARY_FOLDER] },
      // Some editors empty a file before they fill it, and the watcher would see only the first.
      watch: { awaitWriteFinish: { stabilityThreshold: 50, pollInterval: 10 } },
    },
  };
  const server = await createServer(mergeConfig(viteSettings(program, plugins), settings));
  try {
    await server.listen();
  } catch (cause) {
    await server.close();
    throw new BigBangError(`--port: ${showThrown(cause)}`, { cause });
  }
  return { url: server.resolvedUrls?.local[0] ?? "", close: () => server.close() };
}

function entryCode({ name }: ProgramFile): string {
  const address = JSON.stringify(`/${encodeURI(name)}?t=`);
  return [
    `import { develop } from ${importable(ownModule("cli/page/developing"))};`,
    `const load = (time) => import(/* @vite-ignore */ ${address} + time);`,
    `develop(import.meta.hot, ${JSON.stringify(name)}, load);`,
  ].join("\n");
}

/** Serves the page, and tells it of each edit where Vite would have reloaded it. */
function editingPlugin(program: ProgramFile): Plugin {
  const page = pageHtml(program.name, `import "/@id/${ENTRY}";`, STYLES);
  const checker = import("./type-errors.ts").then(
    ({ createTypeChecker }) => createTypeChecker(program),
    (thrown: unknown) => () => [`Types are not being checked: ${showThrown(thrown)}`],
  );
  let editedAt = Date.now();
  const lastEdit = (): Edit => ({ time: editedAt, code: sourceHash(program) });

  async function typeErrors(): Promise<readonly string[]> {
    try {
      return (await checker)();
    } catch (thrown) {
      return [`Types could not be checked: ${stripVTControlCharacters(showThrown(thrown))}`];
    }
  }

  return {
    name: "big-bang:editing",
    configureServer({ middlewares, ws }) {
      middlewares.use((request, response, next) => {
        if (request.url?.split("?")[0] !== "/") next();
        else response.setHeader("Content-Type", "text/html; charset=utf-8").end(page);
      });
      ws.on(EDITED, (_: unknown, client: WebSocketClient) => client.send(EDITED, lastEdit()));
      ws.on(CHECK, () => void typeErrors().then((errors) => ws.send(CHECKED, errors)));
    },
    hotUpdate({ file, modules, timestamp }) {
      const matters =
        modules.length > 0 ||
        /\.(m?[jt]s|png|jpe?g|gif|webp|bmp|svg|wav)$|tsconfig\.json$/i.test(file);
      if (this.environment.name === "client" && matters && !/\.test\.|__snapshots__/.test(file)) {
        editedAt = timestamp;
        forgetProgram(this.environment, timestamp);
        this.environment.hot.send(EDITED, lastEdit());
      }
      return [];
    },
  };
}

/** Gives each of the student's files a new address. A browser remembers even a failed import. */
function forgetProgram({ moduleGraph }: DevEnvironment, time: number): void {
  const library = ["src/", "dist/"].map((folder) => normalizePath(LIBRARY_FOLDER + folder));
  for (const [id, module] of moduleGraph.idToModuleMap) {
    const isLibrary = /^\0|\/node_modules\//.test(id) || library.some((top) => id.startsWith(top));
    if (!isLibrary) moduleGraph.invalidateModule(module, new Set(), time, true);
  }
}
