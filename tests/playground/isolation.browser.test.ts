import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import {
  evaluate,
  follow,
  GAME,
  middlePixel,
  press,
  projectOf,
  textOf,
  typeAtEnd,
  usePlayground,
} from "./use-playground.ts";

const playground = usePlayground();

const IMPORTS = 'import { bigBang, checkExpect, square } from "big-bang-ts";\n';
const DRAW = 'toDraw: () => square(99, "solid", "red")';

test("a program reaches neither the page, nor the saved work, nor the page's own server", async () => {
  // The test's browser lets requests to this one server through, so only the sandbox can stop them.
  const asked: string[] = [];
  const server = createServer((request, response) => {
    asked.push(request.url ?? "");
    response.setHeader("content-type", "text/html");
    response.end(readFileSync(new URL(playground.address())));
  });
  server.on("upgrade", (request, socket) => (asked.push(request.url ?? ""), socket.destroy()));
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  const home = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const { page } = await playground.fresh(`http://${home}/any/folder/`);
  await typeAtEnd(page, "// private");

  const opened = (made: string) =>
    `new Promise((yes, no) => Object.assign(${made}, { onopen: yes, onload: yes, onerror: no }))`;
  const attempts = {
    document: "document.title",
    parent: "parent.location",
    localStorage: "localStorage.length",
    indexedDB: 'indexedDB.open("work")',
    caches: "caches.keys()",
    fetch: `fetch("http://${home}/fetch", { mode: "no-cors" })`,
    request: opened(
      `(() => { const it = new XMLHttpRequest(); it.open("GET", "http://${home}/xhr"); it.send(); return it; })()`,
    ),
    socket: opened(`new WebSocket("ws://${home}/socket")`),
    events: opened(`new EventSource("http://${home}/events")`),
    script: `importScripts("http://${home}/script")`,
    module: `eval('import("http://${home}/module")')`,
    font: `new FontFace("a", "url(http://${home}/font)").load()`,
    bitmap: `loadBitmap("http://${home}/bitmap.png")`,
  };
  const lines = Object.entries(attempts).map(
    ([name, code]) =>
      `try { await ${code}; console.log("${name} reached"); } catch { console.log("${name} refused"); }`,
  );
  await follow(
    page,
    projectOf(`import { loadBitmap } from "big-bang-ts";\n${lines.join("\n")}\norigin;`),
  );
  await textOf(page, ".line").toBe(
    [...Object.keys(attempts).map((name) => `${name} refused`), '"null"'].join("\n"),
  );
  expect(asked).toEqual(["/any/folder/"]);
  await page.context().close();
});

test("an endless loop at the top level is stopped and named, and survives a reload", async () => {
  const page = await playground.load("");
  await typeAtEnd(page, 'console.log("before");\nlet n = 0;\nwhile (n >= 0) n += 1;');
  await press(page, "Run");
  await textOf(page, ".line.error").toMatch(
    /line 3 The program was stopped.*endless loop.*code is safe/,
  );
  await textOf(page, ".line.log").toBe("before");
  await page.reload();
  await textOf(page, ".cm-line").toContain("while (n >= 0) n += 1;");
  await press(page, "Stop");
  await page.locator(".cm-content").fill("6 * 7");
  await press(page, "Run");
  await textOf(page, ".line").toBe("42");
});

test("an endless loop in a handler is stopped, and its functions can still be tried", async () => {
  const page = await playground.load(`${IMPORTS}function tick(n: number): number {
    for (;;) if (n < 3) return n + 1;
  }
  bigBang({ initial: 0, onTick: tick, ${DRAW} });`);
  await textOf(page, ".line.error").toMatch(/line 3 The program was stopped.*endless loop/);
  expect(await page.locator(GAME).count()).toBe(1);
  await evaluate(page, "tick(1)");
  await textOf(page, ".line.value").toBe("2");
});

test("a flood of output and checks is thinned, and the checks are still counted", async () => {
  const page = await playground.load(`${IMPORTS}
    for (let n = 0; n < 20_000; n++) { console.log(n, square(9, "solid", "red")); checkExpect(n % 2, 0); }`);
  await textOf(page, "#tally").toBe("✗ 10,000 of 20,000 checks failed");
  await textOf(page, ".line.note").toMatch(/lines too many to show/);
  await textOf(page, "#unlisted").toBe("19,750 more checks not listed.");
  expect(await page.locator(".line").count()).toBeLessThanOrEqual(500);
});

test("the editor works while a loop prints without end", async () => {
  const page = await playground.load('while (true) console.log("x".repeat(1e6));');
  await page.locator(".line.log").first().waitFor();
  await typeAtEnd(page, " // typed");
  await textOf(page, ".cm-line").toContain("// typed");
  await textOf(page, ".line.error").toContain("endless loop");
});

test("a scene of 65,536 shapes is shown", async () => {
  const page = await playground.load(`import { above, beside } from "big-bang-ts";${IMPORTS}
    const grid = (n: number) => { if (n === 0) return square(1, "solid", "blue"); const row = beside(grid(n - 1), grid(n - 1)); return above(row, row); };
    bigBang({ initial: 8, toDraw: grid });`);
  await expect.poll(() => middlePixel(page, GAME)).toEqual([0, 0, 255, 255]);
});

test("a slow program is not buried by a moving mouse, and hears where it came to rest", async () => {
  const page = await playground.load(`${IMPORTS}
    function slowly(x: number): number { const end = Date.now() + 200; while (Date.now() < end); return x; }
    const game = bigBang({ initial: 0, onMouse: (_, x) => slowly(x), ${DRAW} });`);
  await page.locator(GAME).evaluate((canvas) => {
    const { left, top } = canvas.getBoundingClientRect();
    for (let x = 1; x <= 900; x++) {
      const at = { clientX: left + x / 10 + 0.5, clientY: top + 5, isPrimary: true, bubbles: true };
      canvas.dispatchEvent(new PointerEvent("pointermove", at));
    }
  });
  await textOf(page, ".bbd-world").toMatch(/world: 90/);
  await evaluate(page, "game.trace().events.length < 10");
  await textOf(page, ".line.value").toBe("true");
});
