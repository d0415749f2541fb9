// The least that could carry the same load: it sends each input and each tick straight on to the
// room, and checks, limits and keeps nothing. Plain JavaScript, so that no loader adds to its memory.
import { performance } from "node:perf_hooks";
import { setInterval } from "node:timers";
import { WebSocketServer } from "ws";

const TICK = 1000 / 28;
const rooms = new Map();
const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });

function broadcast(room, step) {
  const text = JSON.stringify({ kind: "steps", steps: [step] });
  for (const socket of room) socket.send(text);
}

server.on("listening", () => console.log(`ws://127.0.0.1:${server.address().port}/`));
server.on("connection", (socket, { url }) => {
  const room = rooms.get(url) ?? [];
  const player = room.push(socket);
  rooms.set(url, room);
  socket.on("message", (data) => {
    const { input } = JSON.parse(data);
    if (input !== undefined) broadcast(room, [player, input]);
  });
});

let due = performance.now();
setInterval(() => {
  for (; due < performance.now(); due += TICK)
    for (const room of rooms.values()) broadcast(room, 0);
}, 4);
