// Real browsers for tests and benchmarks. They can reach their own loopback server and nothing else.
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Where a browser is: in the environment variable `setting`, or else on the PATH. */
export function findBrowser(setting: string, names: readonly string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[setting] ?? onPath.find((path) => existsSync(path));
  if (found === undefined) throw new Error(`Install ${names.join(" or ")}, or set ${setting}.`);
  return found;
}

export function launchChromium(args: readonly string[] = []): Promise<Browser> {
  return chromium.launch({
    executablePath: findBrowser("CHROMIUM_PATH", ["chromium", "chromium-browser", "google-chrome"]),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
      ...args,
    ],
  });
}

/** May a page that was opened at `home` ask for this address? */
export function isOwn(address: string, home: string): boolean {
  const { protocol, origin } = new URL(address);
  if (protocol === "data:" || protocol === "blob:") return true;
  return home.startsWith("file:") ? protocol === "file:" : origin === new URL(home).origin;
}

export interface Visit {
  readonly page: Page;
  /** Uncaught errors, and whatever the page logged as an error. */
  readonly errors: string[];
  /** Addresses outside the page's own server that it asked for, in vain. */
  readonly blocked: string[];
}

/** Opens an address in a fresh profile. `visit.page.context().close()` closes it. */
export async function visit(
  browser: Browser,
  address: string,
  options: BrowserContextOptions = {},
): Promise<Visit> {
  const [errors, blocked]: [string[], string[]] = [[], []];
  const context = await browser.newContext(options);
  context.setDefaultTimeout(90_000);
  await context.route(
    (url) => !isOwn(url.href, address),
    (route) => {
      blocked.push(route.request().url());
      return route.abort();
    },
  );
  const page = await context.newPage();
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (line) => {
    if (line.type() === "error") errors.push(line.text());
  });
  await page.goto(address);
  return { page, errors, blocked };
}

export interface Site {
  /** Ends with a slash. */
  readonly url: string;
  close(): Promise<void>;
}

/** Clicks the button with this name, and reads the file that it gives. */
export async function downloadFrom(
  page: Page,
  button: string,
): Promise<{ name: string; text: string }> {
  const click = page.getByRole("button", { name: button, exact: true }).click();
  const [download] = await Promise.all([page.waitForEvent("download"), click]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}
