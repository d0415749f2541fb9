// The configuration that the package ships, with only its "yours" lines and its port changed.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { findBrowser, ROOT } from "../support/browser.ts";
import { helloOf } from "./messages.ts";
import { dial, listenOnLoopback, useRelay } from "./sockets.ts";

const SHIPPED = readFileSync(join(ROOT, "src/tools/relay/nginx.conf"), "utf8");
const ROOMS = Array.from({ length: 30 }, (_, number) => `ROOM-${number}`);

/** Debian puts it where only root's PATH looks. */
const nginx = () =>
  process.env.NGINX_PATH ??
  ["/usr/sbin/nginx"].find(existsSync) ??
  findBrowser("NGINX_PATH", ["nginx"]);

async function useNginx(relays) {
  const folder = mkdtempSync(join(tmpdir(), "big-bang-nginx-"));
  const at = (name) => join(folder, name);
  const request =
    "req -x509 -nodes -days 1 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem";
  execFileSync("openssl", request.split(" "), { cwd: folder, stdio: "pipe" });
  const spare = createServer();
  const port = await listenOnLoopback(spare);
  await once(spare.close(), "close");

  let site = SHIPPED;
  for (const [shipped, ours] of [
    ["127.0.0.1:8081", `127.0.0.1:${relays[0].port}`],
    ["127.0.0.1:8082", `127.0.0.1:${relays[1].port}`],
    ["listen 443", `listen 127.0.0.1:${port}`],
    ["/etc/ssl/certs/big-bang.pem", at("cert.pem")],
    ["/etc/ssl/private/big-bang.key", at("key.pem")],
  ]) {
    expect(site).toContain(shipped);
    site = site.replace(shipped, ours);
  }
  writeFileSync(at("big-bang.conf"), site);
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${at(kind)};`,
  );
  const http = `http { access_log off; ${paths.join(" ")} include big-bang.conf; }`;
  writeFileSync(
    at("nginx.conf"),
    `daemon off; worker_processes 2; pid ${at("pid")}; events {} ${http}`,
  );

  const child = spawn(nginx(), ["-p", folder, "-c", at("nginx.conf"), "-e", at("errors")], {
    stdio: "inherit",
  });
  const exited = once(child, "exit");
  onTestFinished(async () => {
    child.kill();
    await exited;
    rmSync(folder, { recursive: true });
  });
  await expect.poll(() => existsSync(at("pid"))).toBe(true);
  return { host: `127.0.0.1:${port}`, trust: { ca: readFileSync(at("cert.pem")) } };
}

async function playerNumberOf(url, room, options) {
  const { heard } = await dial(
    url,
    room,
    [helloOf({ rate: 0, players: { min: 1, max: 9 } })],
    options,
  );
  await expect.poll(() => heard.length, { interval: 5 }).toBeGreaterThan(0);
  return heard[0].player;
}

test("behind nginx, rooms are spread over both relays, and a room's players all reach one", async () => {
  const relays = [await useRelay({ page: "<p>Game" }), await useRelay({ page: "<p>Game" })];
  const { host, trust } = await useNginx(relays);
  const inEachRoom = (url, options) =>
    Promise.all(ROOMS.map((room) => playerNumberOf(url, room, options)));

  const [response] = await once(get(`https://${host}/`, trust), "response");
  expect(await text(response)).toMatch(/big-bang-relay.*Game/);
  for (const player of [1, 2, 3]) {
    expect(await inEachRoom(`wss://${host}/`, trust)).toEqual(ROOMS.map(() => player));
  }

  // Asked directly, a relay that has the room gives a fourth seat, and the other a first.
  const [first, second] = [await inEachRoom(relays[0].url), await inEachRoom(relays[1].url)];
  expect(new Set(first.map((player, at) => `${player} ${second[at]}`))).toEqual(
    new Set(["4 1", "1 4"]),
  );

  // With the first relay gone, its rooms start again on the second, whose own rooms go on.
  await relays[0].close();
  expect(await inEachRoom(`wss://${host}/`, trust)).toEqual(second.map((player) => player + 1));
});
