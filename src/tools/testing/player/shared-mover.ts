// Plays all the players of a shared game, each with a mover for one, and has them come and go.
import type { WorldEvent } from "../../../world/event.ts";
import { join, type Input, type Player, type SharedEvent } from "../../../world/players/event.ts";
import type { SharedProgram } from "../../../world/players/program.ts";
import {
  hasRoom,
  hasStarted,
  leaving,
  type Roster,
  type Seats,
} from "../../../world/players/roster.ts";
import { isJoinOrLeave } from "../script.ts";
import { NOTHING_HELD } from "../../../world/trace/held.ts";
import type { Dice } from "../search/dice.ts";
import type { Move } from "../search/node.ts";
import type { Mover, Style } from "../search/types.ts";
import type { Situation } from "./mover.ts";
import { possibleSharedPlay } from "./possible.ts";

/** What there is to know of a shared play. */
interface Room<W> {
  readonly world: W;
  readonly roster: Roster;
}

/** In each style, the chance that a move is a join or a leave. Most styles leave the players be. */
const CHURNS = [0, 0, 0, 0, 0.01, 0.05, 0.3];
/** At most this many act between two ticks, so that a move in a full room stays short. */
const MOST_ACTORS = 8;

/** The joins that it takes for the clock to run. */
export function joinsToStart(roster: Roster, seats: Seats): readonly SharedEvent[] {
  const length = (hasStarted(roster, seats) ? 1 : seats.min) - roster.present.size;
  return Array.from({ length }, (_, index) => join(roster.next + index));
}

/** One player's move, with that player's name on each input. */
export function madeBy(player: Player, move: Move<WorldEvent>): Move<SharedEvent> {
  return move.map((event) =>
    event.kind === "tick" ? event : { kind: "by", player, event: event as Input },
  );
}

/** Does at random what people could do in this game. `newMover` makes the mover of one of them. */
export function createSharedMover<W>(
  program: SharedProgram<W>,
  dice: Dice,
  newMover: (player: Player) => Mover<Situation<W>, WorldEvent>,
): Mover<Room<W>, SharedEvent> {
  const seats = program.players;
  const moverOf = remembered(newMover);
  const { hasFewMoves, newPace, everyMove, probe } = moverOf(1);

  const mend = ({ roster }: Room<W>, move: Move<SharedEvent>): Move<SharedEvent> =>
    possibleSharedPlay(program, move, roster);
  const onceStarted = (room: Room<W>, move: Move<SharedEvent>): Move<SharedEvent> =>
    mend(room, [...joinsToStart(room.roster, seats), ...move]);
  const situationOf = ({ world, roster }: Room<W>, player: Player): Situation<W> => ({
    world,
    held: roster.present.get(player) ?? NOTHING_HELD,
  });

  function newStyle(isPlain?: boolean): Style<Room<W>, SharedEvent> {
    const styleOf = remembered((player) => moverOf(player).newStyle(isPlain));
    const churn = dice.oneOf(CHURNS);
    const chanceOfJoin = dice.oneOf([0.3, 0.6, 1]);
    const chanceOfAnother = dice.oneOf([0, 0.5, 1]);
    const chanceOfCopying = dice.oneOf([0, 0.5, 1]);

    return (room) => {
      const { roster } = room;
      const idle = playersIn(roster);
      if (idle.length === 0 || (!hasStarted(roster, seats) && dice.chance(0.7)))
        return [join(roster.next)];
      // A join or a leave is a move by itself, so that the world straight after it is drawn.
      if (dice.chance(churn)) {
        const isJoin = hasRoom(roster, seats) && dice.chance(chanceOfJoin);
        return isJoin ? [join(roster.next)] : leaving(roster, dice.oneOf(idle));
      }
      const nextActor = (): Player => idle.splice(dice.below(idle.length), 1)[0] as Player;
      const moveOf = (player: Player): Move<WorldEvent> =>
        styleOf(player)(situationOf(room, player));
      const first = nextActor();
      const lead = moveOf(first);
      const inputs = [...madeBy(first, withoutTicks(lead))];
      for (
        let actors = 1;
        actors < MOST_ACTORS && idle.length > 0 && dice.chance(chanceOfAnother);
        actors++
      ) {
        // Two who do the same thing at once is how a race for one item comes about.
        const player = nextActor();
        inputs.push(
          ...madeBy(player, withoutTicks(dice.chance(chanceOfCopying) ? lead : moveOf(player))),
        );
      }
      return mend(room, [...inputs, ...lead.filter(({ kind }) => kind === "tick")]);
    };
  }

  return {
    hasInput: true,
    hasFewMoves,
    newStyle,
    mend,
    // Otherwise the players' numbers would pass for a score, and the search would do little but raise them.
    isNeutral: (move) => move.some(isJoinOrLeave),
    newPace(scale) {
      // A pace only tells ticks from the rest.
      const pace = newPace(scale) as unknown as (move: Move<SharedEvent>) => Move<SharedEvent>;
      return (move, room) => onceStarted(room, pace(move));
    },
    ...(everyMove && {
      everyMove: (room) => [
        ...playersIn(room.roster).flatMap((player) =>
          (moverOf(player).everyMove?.(situationOf(room, player)) ?? []).map((move) =>
            madeBy(player, move),
          ),
        ),
        ...(hasRoom(room.roster, seats) ? [[join(room.roster.next)]] : []),
        ...playersIn(room.roster).map((player) => leaving(room.roster, player)),
      ],
    }),
    ...(probe && {
      probe(room, tryOut) {
        const present = playersIn(room.roster);
        const player = present.length > 0 ? dice.oneOf(present) : room.roster.next;
        return probe(situationOf(room, player), (move) =>
          tryOut(onceStarted(room, madeBy(player, move))),
        );
      },
    }),
  };
}

function playersIn({ present }: Roster): Player[] {
  return [...present.keys()];
}

function withoutTicks(move: Move<WorldEvent>): Move<WorldEvent> {
  return move.filter(({ kind }) => kind !== "tick");
}

/** Makes a thing for each player when it is first asked for. */
function remembered<T>(make: (player: Player) => T): (player: Player) => T {
  const made: T[] = [];
  return (player) => (made[player] ??= make(player));
}
