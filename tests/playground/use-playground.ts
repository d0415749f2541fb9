import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, expect } from "vitest";
import { shareFragment } from "../../playground/work/link.ts";
import type { Project } from "../../playground/work/project.ts";
import { launchChromium, visit, type Visit } from "../support/browser.ts";
import { builtPage } from "./built-page.ts";

/** A Chromebook's screen, less the browser's own bars. */
export const CHROMEBOOK = { viewport: { width: 1366, height: 680 } };

export interface Playground {
  /** The built page, as a file: address. */
  address(): string;
  /** Opens an address, by default the built page's, in a profile of its own. */
  fresh(address?: string): Promise<Visit>;
  /** One page for the whole test file, since starting TypeScript is most of a test's time. */
  shared(): Promise<Visit>;
  /** Opens code in the shared page, as a link does. */
  load(code: string | Partial<Project>): Promise<Page>;
}

export function usePlayground(): Playground {
  let browser: Browser;
  let address: string;
  let first: Promise<Visit> | undefined;
  beforeAll(async () => {
    address = pathToFileURL(await builtPage()).href;
    browser = await launchChromium();
  }, 600_000);
  afterAll(() => browser.close());

  async function fresh(target = address): Promise<Visit> {
    const opened = await visit(browser, target, CHROMEBOOK);
    await opened.page.locator("#tabs button").first().waitFor();
    return opened;
  }
  const shared = () => (first ??= fresh());
  return {
    address: () => address,
    fresh,
    shared,
    async load(code) {
      const { page } = await shared();
      await follow(page, projectOf(code));
      return page;
    },
  };
}

let count = 0;

export function projectOf(code: string | Partial<Project>): Project {
  const given = typeof code === "string" ? { files: { "program.ts": code } } : code;
  return { name: `Test no. ${(count += 1)}.`, files: {}, sprites: {}, rules: [], ...given };
}

export async function goToHash(page: Page, hash: string): Promise<void> {
  await page.evaluate((to) => void (location.hash = to), hash);
}

export async function follow(page: Page, project: Project): Promise<void> {
  await goToHash(page, shareFragment(project));
  await expect.poll(() => page.inputValue("#name")).toBe(project.name);
}

export function press(page: Page, name: string | RegExp): Promise<void> {
  return page.getByRole("button", { name, exact: true }).first().click();
}

/** An expectation about an element's text, which is tried until it holds. */
export function textOf(page: Page, selector: string) {
  const read = async () => (await page.locator(selector).allTextContents()).join("\n");
  return expect.poll(read, { timeout: 90_000 });
}

export async function typeAtEnd(page: Page, text: string): Promise<void> {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("Control+End");
  await page.keyboard.insertText(text);
}

export async function evaluate(page: Page, text: string): Promise<void> {
  await page.fill("#prompt", text);
  await page.press("#prompt", "Enter");
}

/** The red, green, blue and alpha at the middle of a canvas. */
export function middlePixel(page: Page, selector: string): Promise<number[]> {
  return page
    .locator(selector)
    .first()
    .evaluate((canvas: HTMLCanvasElement) => [
      ...canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data,
    ]);
}

/** Drops files on the editor, as from a file manager. */
export async function drop(page: Page, files: Record<string, Uint8Array>): Promise<void> {
  const listed = Object.entries(files).map(([name, bytes]) => [
    name,
    Buffer.from(bytes).toString("base64"),
  ]);
  const dataTransfer = await page.evaluateHandle((given) => {
    const transfer = new DataTransfer();
    for (const [name, base64] of given) {
      transfer.items.add(new File([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))], name));
    }
    return transfer;
  }, listed);
  await page.dispatchEvent(".cm-content", "drop", { dataTransfer });
}

/** A GIF of one red pixel, in base 64. */
export const RED_DOT = "R0lGODlhAQABAIAAAP8AAAAAACwAAAAAAQABAAACAkQBADs=";

export const GAME = "#stage .big-bang > canvas";

/** A game of two files and a sprite: red in the middle, and blue after any key. */
export const SPRITE_GAME = {
  name: "Café </title> & dots",
  files: {
    "program.ts": `import { above, bigBang, checkExpect, loadBitmap, scale, square, text } from "big-bang-ts";
      import { pipe } from "fp-ts/lib/function.js";
      import { SIZE } from "./size.ts";
      const DOT = scale(SIZE, await loadBitmap(new URL("./dot.gif", import.meta.url)));
      const WORDS = text("</script><!--", 9, "black");
      checkExpect(pipe(SIZE, String), "80");
      bigBang({ initial: 0, onKey: () => 1, toDraw: (n) => above(n ? square(SIZE, "solid", "blue") : DOT, WORDS) });`,
    "size.ts": "export const SIZE = 80;",
  },
  sprites: { "dot.gif": RED_DOT },
};

export async function downloaded(page: Page, choice: string) {
  await press(page, "Download");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, choice)]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}
