// A game from `big-bang build`, served by a real relay and played with real keys.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import axe from "axe-core";
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from "vitest";
import { WebSocketServer } from "ws";
import { parseTrace, replay } from "big-bang-ts";
import { runCommand } from "../../src/tools/cli/run.ts";
import { markPage } from "../../src/tools/relay/page.ts";
import { checksumOf } from "../../src/values/checksum.ts";
import { downloadFrom, launchChromium, ROOT, visit } from "../support/browser.ts";
import { launchFirefox, visitInFirefox } from "../support/firefox.ts";
import chase from "./fixtures/chase.ts";
import { listenOnLoopback, useLine, useRelay } from "./sockets.ts";

let chromium;
let firefox;
let page;

const SOURCE = readFileSync(join(ROOT, "tests/relay/fixtures/chase.ts"), "utf8");

async function build(source) {
  const folder = mkdtempSync(join(tmpdir(), "big-bang-relay-"));
  const [program, out] = [join(folder, "program.ts"), join(folder, "game.html")];
  writeFileSync(program, source);
  expect(await runCommand(["build", program, "--out", out])).toBe(0);
  const html = readFileSync(out, "utf8");
  rmSync(folder, { recursive: true });
  return html;
}

beforeAll(async () => {
  page = await build(SOURCE);
  // Under a name other than localhost the page is not a secure context, as on a school's network.
  const rules = "--host-resolver-rules=MAP lab.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";
  [chromium, firefox] = await Promise.all([launchChromium([rules]), launchFirefox()]);
});
afterEach(() => Promise.all(chromium.contexts().map((context) => context.close())));
afterAll(() => Promise.all([chromium.close(), firefox.close()]));

const open = async (url, options = {}) => (await visit(chromium, url, options)).page;
const click = (tab, name) => tab.getByRole("button", { name, exact: true }).click();
const statusOf = (tab) =>
  tab.evaluate(() => document.querySelector(".big-bang-room p")?.textContent);
const says = (tab, words) => expect.poll(() => statusOf(tab)).toContain(words);

/** What "Save trace" gives, in either browser. */
async function traceOf(tab) {
  const text = await tab.evaluate(() => {
    const [{ createObjectURL }, { click }] = [URL, HTMLAnchorElement.prototype];
    let file;
    URL.createObjectURL = (blob) => void (file = blob);
    HTMLAnchorElement.prototype.click = () => undefined;
    [...document.querySelectorAll("button")]
      .find((each) => each.textContent === "Save trace")
      .click();
    [URL.createObjectURL, HTMLAnchorElement.prototype.click] = [createObjectURL, click];
    return file.text();
  });
  return parseTrace(text).right;
}

const storyOf = async (tab) => replay(chase, await traceOf(tab)).right.story;
const hasSeen = (tab, line) => expect.poll(() => storyOf(tab)).toContain(line);

async function violations(tab) {
  await tab.evaluate(axe.source);
  const results = await tab.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  return results.violations.map(({ id }) => id);
}

test("Chromium, Firefox, a late joiner and one who is cut off all end on Node's checksum", async () => {
  const relay = await useRelay({ page });
  const line = await useLine(relay.port);
  const one = await open(line.url.replace("127.0.0.1", "lab.test"));
  expect(await one.evaluate(() => isSecureContext)).toBe(false);
  await click(one, "Start a new room");
  await says(one, "You are player 1. Waiting for 1 more player.");
  const room = await one.locator(".big-bang-room b").textContent();
  expect(new URL(one.url()).search).toBe(`?room=${room}`);

  const two = await visitInFirefox(firefox, relay.url);
  onTestFinished(() => two.close());
  await two.type("input", room.toLowerCase());
  await two.keyboard.press("Enter");
  await says(two, "You are player 2. The room has 2 players.");
  await two.keyboard.down("ArrowRight");
  await hasSeen(one, "2 +right");
  await one.keyboard.down("ArrowRight");
  await expect.poll(async () => (await traceOf(one)).checksums.at(-1).step).toBeGreaterThan(100);

  const three = await open(`${relay.url}?room=${room}`);
  await says(three, "You are player 3.");
  line.cut();
  await says(one, "Lost the connection to the relay.");
  await says(three, "Player 1 is away.");
  await three.keyboard.press("a");
  await hasSeen(two, "3 -a");
  line.mend();
  await says(one, "You are player 1. The room has 3 players.");
  await one.keyboard.press("b");
  await hasSeen(two, "1 -b");
  await two.keyboard.press("q");

  for (const tab of [one, two, three]) await says(tab, "The game is over.");
  const saved = await downloadFrom(one, "Save trace");
  const trace = parseTrace(saved.text).right;
  const world = replay(chase, trace).right;
  expect(saved.name).toBe("chase.trace.json");
  expect(world.story).toEqual([
    "1 joins",
    "2 joins",
    "2 +right",
    "1 +right",
    "3 joins",
    "1 -right",
    "3 +a",
    "3 -a",
    "1 +b",
    "1 -b",
    "2 +q",
  ]);
  for (const tab of [one, two, three]) {
    const own = await traceOf(tab);
    expect([own.checksums.at(-1).hash, own]).toEqual([checksumOf(world), trace]);
  }

  await click(three, "Play again");
  await says(three, "You are player 1. Waiting for 1 more player.");
  await click(one, "Play again");
  await says(one, "You are player 2.");
  await one.keyboard.press("c");
  await expect.poll(() => storyOf(three)).toEqual(["1 joins", "2 joins", "2 +c", "2 -c"]);
});

test.each([
  ["Chromium", open],
  ["Firefox", (url) => visitInFirefox(firefox, url)],
])("in %s, a reload keeps the seat and closing the tab frees it", async (_, openTab) => {
  const { url } = await useRelay({ page, limits: { reload: 8000 } }); // a busy machine reloads slowly
  const one = await open(`${url}?room=a`);
  await says(one, "You are player 1.");
  const two = await openTab(`${url}?room=A`);
  await says(two, "You are player 2.");
  await two.reload();
  await says(two, "You are player 2. The room has 2 players.");
  await two.close();
  await expect.poll(() => storyOf(one)).toEqual(["1 joins", "2 joins", "2 leaves"]);
});

test("on a phone, by keyboard alone, a room is asked for, entered and left", async () => {
  const { url } = await useRelay({ page });
  const { page: tab, errors } = await visit(chromium, url, {
    viewport: { width: 320, height: 600 },
  });
  const fits = () => tab.evaluate(() => document.documentElement.scrollWidth <= 320);
  const focus = () => tab.evaluate(() => document.activeElement.localName);
  for (const key of ["Tab", "Tab", "?", "Enter"]) await tab.keyboard.press(key);
  expect(await tab.getByRole("alert").textContent()).toContain("A room code has");
  expect([await violations(tab), await fits()]).toEqual([[], true]);
  for (const key of ["Backspace", "k", "Enter"]) await tab.keyboard.press(key);
  await says(tab, "You are player 1.");
  await says(tab, "check its code");
  expect([await violations(tab), await fits(), await focus()]).toEqual([[], true, "canvas"]);
  for (const key of ["Shift+Tab", "Enter"]) await tab.keyboard.press(key);
  await tab.getByRole("button", { name: "Start a new room" }).waitFor();
  expect([tab.url(), errors]).toEqual([url, []]);
});

test("when the relay is restarted with another version, pages say so and keep their traces", async () => {
  const changed = await build(SOURCE.replace('"orange"', '"purple"')); // which is in no handler
  const relay = await useRelay({ page });
  const old = await open(`${relay.url}?room=A`);
  await says(old, "You are player 1.");
  await relay.close();
  await says(old, "Lost the connection to the relay.");
  await useRelay({ page: changed, port: relay.port });
  const fresh = await open(`${relay.url}?room=A`);
  await says(old, "it was restarted");
  expect(await storyOf(old)).toEqual(["1 joins"]);
  await click(old, "Play again");
  for (const tab of [old, fresh]) await says(tab, "another version of the game");
});

test("a built game holds nothing of ws, for Node or for a browser", () => {
  expect(page).not.toMatch(/Sec-WebSocket|ws does not work in the browser/i);
});

test("a relay's reason is shown as text", async () => {
  const server = createServer((_, response) =>
    response.setHeader("content-type", "text/html").end(markPage(page)),
  );
  new WebSocketServer({ server }).on("connection", (socket) => socket.close(4000, "<img src=x>"));
  onTestFinished(() => void server.close());
  await says(
    await open(`http://127.0.0.1:${await listenOnLoopback(server)}/?room=A`),
    "<img src=x>",
  );
});
