// One player's part in one game. Their inputs go to the relay, and change the world only when they
// come back, in the order in which everyone gets them.
import { setupOf, type Host } from "../../host/host.ts";
import type { Outcome } from "../../host/running.ts";
import { BigBangError } from "../../messages/errors.ts";
import { checksumOf } from "../../values/checksum.ts";
import { isInput, type Player, type SharedEvent } from "../../world/players/event.ts";
import { seenBy, type SharedProgram } from "../../world/players/program.ts";
import { mayHappen } from "../../world/players/roster.ts";
import { createSharedPlay, type SharedPlay } from "../shared-play.ts";
import { connect } from "./connection.ts";
import type { Identity } from "./identity.ts";
import { createOutbox } from "./outbox.ts";
import {
  CLOSE,
  MOST_STEPS,
  packInput,
  PROTOCOL_VERSION,
  stepsPerChecksum,
  unpackStep,
  type FromRelay,
  type News,
} from "./protocol.ts";
import { driftInWords, type Status } from "./status.ts";

/** Steps are taken for this many milliseconds, and then the page has its turn. */
const SLICE = 10;

/** With more steps than this still to take, their sounds would only be a noise. */
const MOST_HEARD = 100;

const BROKEN_RULES = "The relay sent something that cannot happen in this game.";

export interface GameOptions<W> {
  /** The relay's address, with the room in it. */
  readonly address: URL;
  readonly identity: Identity;
  readonly seed: number;
  readonly token: string;
  readonly host: Host;
  readonly outcome: Outcome<W>;
  readonly onStatus: (status: Status) => void;
}

export interface Game<W> extends Pick<SharedPlay<W>, "world" | "trace" | "hasEnded"> {
  /** Gives up the seat, and leaves the outcome as it is. */
  leave(): void;
}

/** Throws if the program cannot make its first world. */
export function joinGame<W>(program: SharedProgram<W>, options: GameOptions<W>): Game<W> {
  const { identity, seed, token, host, outcome, onStatus } = options;
  // The room may have another seed, which comes with the welcome.
  let play = createSharedPlay(program, seed, { ...outcome, fail });
  let player: Player | undefined;
  let news: News | undefined;
  /** The steps that have come but are not yet taken are those of `queue` from `next` on. */
  let [queue, next]: [SharedEvent[], number] = [[], 0];
  let [received, taken] = [0, 0];
  let hashes: string[] = [];
  /** What is known of this connection, once it has been welcomed. */
  let visit: { readonly behind: number; isLive: boolean; hasSentLast: boolean } | undefined;
  let [isOpen, isWorking, hasLeft] = [false, false, false];

  const connection = connect(options.address, {
    hello: () => ({
      kind: "hello",
      version: PROTOCOL_VERSION,
      ...identity,
      seed,
      token,
      steps: received,
    }),
    onMessage: receive,
    onLost(isFull) {
      visit = undefined;
      if (play.hasEnded()) {
        connection.close();
        return;
      }
      host.enter("paused");
      onStatus({ kind: isFull ? "full" : player === undefined ? "unreachable" : "cut-off" });
    },
    onEnd(code, reason) {
      if (code === CLOSE.drift) drift(driftInWords(reason));
      else if (!play.hasEnded()) giveUp(reason || "The relay has closed the connection.");
    },
  });
  const sendInput = createOutbox((input) => {
    if (visit?.isLive) connection.send({ kind: "input", input: packInput(input) });
  });

  function receive(message: FromRelay): void {
    if ((message.kind === "welcome") !== (visit === undefined)) {
      giveUp(BROKEN_RULES);
      return;
    }
    if (message.kind === "welcome") welcome(message);
    else if (message.kind === "news") news = message;
    else {
      received += message.steps.length;
      if (received > MOST_STEPS) {
        giveUp(BROKEN_RULES);
        return;
      }
      for (const step of message.steps) queue.push(unpackStep(step));
    }
    // Not at the next frame: a hidden tab has none, and has to keep up all the same.
    if (!isWorking) work();
  }

  function welcome(message: FromRelay & { kind: "welcome" }): void {
    if (received === 0) begin(message.player, message.seed);
    visit = { behind: message.steps, isLive: false, hasSentLast: false };
    for (const hash of hashes) connection.send({ kind: "checksum", hash });
    if (!play.hasEnded()) onStatus({ kind: "catching-up" });
  }

  function begin(seated: Player, roomSeed: number): void {
    player = seated;
    play.hosts.set(player, host); // to show the failure, if onStart fails with this seed
    try {
      play = createSharedPlay(program, roomSeed, { ...outcome, fail });
      play.hosts.set(player, host);
      hashes = [checksumOf(play.world())];
    } catch (thrown) {
      play.fail(thrown);
    }
  }

  function work(): void {
    const deadline = host.now() + SLICE;
    while (next < queue.length && isGoing() && host.now() < deadline) takeStep();
    isWorking = next < queue.length && isGoing();
    if (isWorking) {
      soon(work);
      return;
    }
    [queue, next] = [[], 0];
    if (!hasLeft) settle();
  }

  function isGoing(): boolean {
    return !hasLeft && !play.hasEnded() && !play.isOver();
  }

  function takeStep(): void {
    const event = queue[next] as SharedEvent;
    if (!mayHappen(play.roster(), program.players, event)) {
      giveUp(BROKEN_RULES);
      return;
    }
    play.take([event], visit?.isLive === true && queue.length - next <= MOST_HEARD);
    [next, taken] = [next + 1, taken + 1];
    if (taken % stepsPerChecksum(identity.rate) !== 0 || hasLeft) return;
    const hash = checksumOf(play.world());
    hashes.push(hash);
    if (visit !== undefined) connection.send({ kind: "checksum", hash });
  }

  /** Tells the player and the relay how things stand, once there is no step left to take. */
  function settle(): void {
    const isOver = play.isOver();
    if (visit && !visit.hasSentLast && (isOver || news?.isOver)) {
      visit.hasSentLast = true;
      connection.send({ kind: "last", step: taken, hash: checksumOf(play.world()), isOver });
    }
    if (play.hasEnded() || player === undefined) return;
    if (isOver) {
      onStatus({ kind: "ended", reason: "The game is over." });
      show(player);
    } else if (visit && taken >= visit.behind) {
      onStatus({ kind: "playing", player, roster: play.roster(), news });
      if (visit.isLive) return;
      visit.isLive = true;
      show(player);
    }
  }

  function show(viewer: Player): void {
    if (!isOpen) {
      isOpen = true;
      // Frames only draw, and the relay's ticks move the world.
      const setup = { ...setupOf(seenBy(program, viewer)), wantsTicks: true };
      host.open(setup, {
        onEvent: (event) => isInput(event) && sendInput(event),
        onFrame: () => play.draw(),
        onSave: () => undefined,
      });
    }
    host.enter("playing");
    play.draw();
  }

  function leave(): void {
    hasLeft = true;
    connection.close();
    host.enter("closed");
  }

  /** The program has failed, and the host says how. */
  function fail(error: Error): void {
    hasLeft = true;
    connection.close();
    onStatus({ kind: "ended", reason: "The game has stopped." });
    outcome.fail(error);
  }

  function drift(reason: string): void {
    if (play.hasEnded()) onStatus({ kind: "ended", reason });
    else play.fail(new BigBangError(reason));
  }

  /** The game cannot go on, through no fault of the program's. */
  function giveUp(reason: string): void {
    leave();
    onStatus({ kind: "ended", reason });
    outcome.fail(new BigBangError(`playTogether: ${reason}`));
  }

  onStatus({ kind: "connecting" });
  return {
    world: () => play.world(),
    trace: () => play.trace(),
    hasEnded: () => hasLeft || play.hasEnded(),
    leave,
  };
}

/** Runs an action once the page has had its turn. In a hidden tab, a timer could take a minute. */
function soon(action: () => void): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    action();
  };
  port2.postMessage(undefined);
}
