import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, expect, onTestFinished, test, vi } from "vitest";
import { CLOSE } from "../../src/together/relayed/protocol.ts";
import { runCommand } from "../../src/tools/cli/run.ts";
import { urlsOf } from "../../src/tools/relay/server.ts";
import { ROOT } from "../support/browser.ts";
import { helloOf } from "./messages.ts";
import { dial, useRelay } from "./sockets.ts";

const folder = mkdtempSync(join(tmpdir(), "big-bang-relay-"));
const at = (name) => join(folder, name);
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

writeFileSync(at("game.html"), "<!doctype html><title>Game</title>");
writeFileSync(at("program.ts"), "export default {};");
writeFileSync(at("huge.html"), "");
truncateSync(at("huge.html"), 60_000_000);

const input = (...parts) => ({ kind: "input", input: parts });

test("the command listens on loopback, says where, and serves its page and nothing else", async () => {
  const words = ["relay", "--port", "0", "--page", at("game.html")];
  const flags = ["--import", "tsx", "--conditions", "big-bang-source", "src/tools/cli/main.ts"];
  const child = spawn(process.execPath, [...flags, ...words], { cwd: ROOT });
  onTestFinished(() => void child.kill());
  const greeting = String(await once(child.stdout, "data"));
  expect(greeting).toMatch(
    /open:\n {2}http:\/\/127\.0\.0\.1:\d+\/\nOnly this computer.*--host 0\.0\.0\.0/,
  );
  const [url] = /http:\S+/.exec(greeting);
  expect(await (await fetch(`${url}?room=A`)).text()).toMatch(/big-bang-relay.*<title>Game/);
  expect((await fetch(`${url}game.html`)).status).toBe(404);
  const page = await dial(url, "A", [helloOf()]);
  await expect.poll(page.steps).toEqual([[1, "join"]]);
});

test.each([
  [["--port", "70000"], "A port is a whole number up to 65535."],
  [["--port", "TAKEN"], "is in use"],
  [["--host", ""], "A host is an address of this computer"],
  [["--page", at("none.html")], "none.html: there is no such file"],
  [["--page", at("huge.html")], "huge.html: it is too large: 60 MB, and the limit is 50 MB"],
  [["--page", at("program.ts")], "program.ts: it is not a web page. Make one with big-bang build."],
])("the mistake %j gets a line that names it", async (words, expected) => {
  const { port } = await useRelay();
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  expect(await runCommand(["relay", ...words.map((word) => word.replace("TAKEN", port))])).toBe(1);
  expect(write.mock.calls).toEqual([[expect.stringContaining(expected)]]);
});

test("a relay that listens everywhere gives the addresses that others can use", () => {
  const lo = [{ address: "127.0.0.1", family: "IPv4", internal: true }];
  const wifi = [
    { address: "fe80::1", family: "IPv6", internal: false },
    { address: "192.168.1.20", family: "IPv4", internal: false },
  ];
  expect(urlsOf({ address: "0.0.0.0", port: 81 }, () => ({ lo, wifi }))).toEqual([
    "http://192.168.1.20:81/",
  ]);
  expect(urlsOf({ address: "::", port: 81 }, () => ({ lo }))).toEqual(["http://127.0.0.1:81/"]);
  expect(urlsOf({ address: "::1", port: 81 })).toEqual(["http://[::1]:81/"]);
});

test("the first version of the protocol is still spoken", async () => {
  const sample = JSON.parse(
    readFileSync(join(ROOT, "tests/samples/relay-protocol-v1.json"), "utf8"),
  );
  const page = await dial((await useRelay()).url, "A", sample.fromPage);
  await expect.poll(() => page.heard.at(-1)?.kind).toBe("news");
  await expect.poll(page.steps).toEqual(sample.steps);
  expect([page.heard[0], page.heard.find(({ kind }) => kind === "news")]).toEqual([
    sample.welcome,
    sample.news,
  ]);
  page.socket.send(JSON.stringify(sample.last));
  expect(await page.closed).toEqual([1000, "The game is over."]);
});

test.each([
  ["too long", (socket) => socket.send("x".repeat(1001)), 1009],
  ["binary", (socket) => socket.send(Buffer.from("{}")), CLOSE.refused],
  ["not UTF-8", (socket) => socket.send(Buffer.from([0xff]), { binary: false }), 1007],
  [
    "a flood of pongs",
    (socket) => Array.from({ length: 5000 }, () => socket.pong()),
    CLOSE.refused,
  ],
])("what is %s closes that one socket, and frees its seat", async (_, send, code) => {
  const { url } = await useRelay();
  const good = await dial(url, "A", [helloOf({ rate: 0 })]);
  const bad = await dial(url, "A", [helloOf({ rate: 0 })]);
  send(bad.socket);
  expect((await bad.closed)[0]).toBe(code);
  good.socket.send(JSON.stringify(input("key", "é")));
  await expect.poll(good.steps).toEqual([
    [1, "join"],
    [2, "join"],
    [2, "leave"],
    [1, ["key", "é"]],
  ]);
});

test("a socket that answers no ping is closed, and a quiet one that does is kept", async () => {
  const { url } = await useRelay({ limits: { silence: 2000 } });
  const quiet = await dial(url, "A", [helloOf()]);
  const dead = await dial(url, "A", [helloOf()], { autoPong: false });
  expect(await dead.closed).toEqual([CLOSE.lost, "The page has fallen silent."]);
  await expect.poll(() => quiet.heard.findLast(({ kind }) => kind === "news").away).toEqual([2]);
});

test("there are only so many connections, and one that says nothing is not kept", async () => {
  const { url, port } = await useRelay({ limits: { connections: 1, silence: 2000 } });
  const idle = connect(port, "127.0.0.1").resume();
  await once(idle, "connect");
  await expect(dial(url, "A", [])).rejects.toThrow();
  await once(idle, "close");
  await expect.poll(async () => (await fetch(url)).text()).toContain("start it with --page");
});

test("a late joiner is sent the whole of a long log", async () => {
  const { url } = await useRelay({ limits: { burst: Infinity } });
  const moves = Array.from({ length: 30_000 }, (_, count) => input("move", count % 9999, 1));
  const first = await dial(url, "A", [helloOf({ rate: 0 }), ...moves]);
  await expect.poll(() => first.steps().length).toBe(30_001);
  const late = await dial(url, "A", [helloOf({ rate: 0 })]);
  await expect
    .poll(() => [first, late].map((page) => page.steps().length))
    .toEqual([30_002, 30_002]);
  expect(JSON.stringify(late.steps())).toBe(JSON.stringify(first.steps()));
});
