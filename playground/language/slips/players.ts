// Better words for the slips of a first game for several players.
import ts from "typescript";
import { quoted } from "../../../src/tools/lint/syntax.ts";
import { UNKNOWN_EXPORT, UNKNOWN_NAME } from "./names.ts";
import { replacing, valueOf, wantedAt, type Complaint, type Slip, type Wording } from "./slip.ts";
import { MISMATCH } from "./values.ts";

const PLAYERS = "{ min: 2, max: 2 }";
const NEEDS_PLAYERS = `Add players: ${PLAYERS} to the program`;
const NO_MESSAGES = "All players share one world. Return the next world, and send nothing.";

/** What to do in place of a name from Racket's universe. */
const FROM_UNIVERSE: readonly (readonly [RegExp, string])[] = [
  [
    /^(universe|launch_?many_?worlds)$/i,
    'Write playTogether(program), from "big-bang-ts/together".',
  ],
  [/^make_?(bundle|mail|package)$/i, NO_MESSAGES],
  [/^iworld\d?$/i, "A player is a number, of type Player. The first to join is 1."],
];

export const PLAYER_SLIPS: readonly Slip[] = [
  [[...UNKNOWN_NAME, ...UNKNOWN_EXPORT], fromUniverse],
  [[...UNKNOWN_NAME, 18004], untoldPlayer],
  [MISMATCH, malformedPlayers],
  [MISMATCH, otherKindOfProgram],
  [MISMATCH, needlessPlayer],
  [[...MISMATCH, 2367, 2678], namedPlayer],
  [[2554, 2559], notOneRecord],
];

function fromUniverse({ node }: Complaint): string | undefined {
  const advice = FROM_UNIVERSE.find(([pattern]) => pattern.test(node.getText()))?.[1];
  return advice && `There is no ${node.getText()} here. ${advice}`;
}

/** `player`, in a function of a game for several that has no such parameter. */
function untoldPlayer({ file, node }: Complaint): string | undefined {
  const isInFunction = ts.findAncestor(node, ts.isFunctionLike) !== undefined;
  const isMeant = node.getText() === "player" && file.text.includes("big-bang-ts/together");
  if (!isMeant || !isInFunction) return undefined;
  return "This function is not told the player. Add player: Player as its last parameter.";
}

/** `players: 2`, `players: [1, 2]` and `players: { max: 2 }`. */
function malformedPlayers(complaint: Complaint): Wording | string | undefined {
  const value = valueOf(complaint.node);
  const fields = wantedAt(complaint, value)
    ?.getProperties()
    .map(({ name }) => name);
  if (!/^players\b/.test(value.parent.getText()) || fields?.join() !== "min,max") return undefined;
  const start = "players says how few can start, and how many can play. Write players:";
  if (!ts.isNumericLiteral(value)) return `${start} ${PLAYERS}.`;
  const range = `{ min: ${value.text}, max: ${value.text} }`;
  return replacing(value, range, `${start} ${range}.`);
}

/** A program for several where one for one player is wanted, and the other way round. */
function otherKindOfProgram(complaint: Complaint): string | undefined {
  const { checker } = complaint;
  const value = valueOf(complaint.node);
  const program = ts.isPropertyAssignment(value.parent) ? value.parent.parent : value;
  const [given, wanted] = [checker.getTypeAtLocation(program), wantedAt(complaint, program)];
  if (!given.getProperty("toDraw") || !wanted?.getProperty("toDraw")) return undefined;
  if (isShared(given) === isShared(wanted)) return undefined;
  if (isShared(given)) {
    return ts.isCallExpression(program.parent)
      ? `${quoted(program.parent.expression, "This")} is for one player, and this program has players. Write playTogether.`
      : "Program is for one player, and this one has players. Write SharedProgram as its type.";
  }
  return ts.isObjectLiteralExpression(program)
    ? `${NEEDS_PLAYERS}, to say how few can start and how many can play.`
    : `${NEEDS_PLAYERS}, and write SharedProgram as its type. For one player, write bigBang.`;
}

/** A handler that asks for the player, and is not told one. */
function needlessPlayer(complaint: Complaint): string | undefined {
  const { checker } = complaint;
  const value = valueOf(complaint.node);
  const { parent } = value;
  if (!ts.isPropertyAssignment(parent)) return undefined;
  const [program, field] = [wantedAt(complaint, parent.parent), parent.name.getText()];
  const [ours] = checker.getTypeAtLocation(value).getCallSignatures();
  const [theirs] = wantedAt(complaint, value)?.getNonNullableType().getCallSignatures() ?? [];
  const extra = theirs && ours?.parameters[theirs.parameters.length]?.valueDeclaration;
  if (!program?.getProperty("toDraw") || !extra || !/player/i.test(extra.getText())) return;
  return isShared(program)
    ? `${field} is for everyone, and is told no player. Delete the parameter ${quoted(extra, "for the player")}.`
    : `${field} is told a player only in a game for several. ${NEEDS_PLAYERS}, and start it with playTogether.`;
}

/** `join("Ann")` and `player === "left"`. */
function namedPlayer({ checker, node }: Complaint): string | undefined {
  const parts = ts.isBinaryExpression(node) ? [node.left, node.right] : [node];
  const name = parts.find(ts.isStringLiteral);
  if (name === undefined || /^\d+$/.test(name.text)) return undefined;
  const other = parts.find((part) => part !== name);
  const call = ts.isCallExpression(node.parent) ? node.parent : undefined;
  const meant = other
    ? checker.getSymbolAtLocation(other)
    : call && checker.getResolvedSignature(call)?.parameters[call.arguments.indexOf(name)];
  const isPlayer = /: Player;?$/.test(meant?.valueDeclaration?.getText() ?? "");
  const isNumber = meant && checker.getTypeOfSymbol(meant).flags & ts.TypeFlags.Number;
  return isPlayer && isNumber
    ? "A player is a number. Write 1 for the first to join, 2 for the next, and so on."
    : undefined;
}

/** `playTogether(game, 2)` and `playTogether(0, draw, handleKey)`. */
function notOneRecord({ node: { parent } }: Complaint): string | undefined {
  if (!ts.isCallExpression(parent) || parent.expression.getText() !== "playTogether") return;
  return `playTogether takes one record. Write playTogether({ players: ${PLAYERS}, initial: …, toDraw: … }).`;
}

function isShared(program: ts.Type): boolean {
  return program.getProperty("players") !== undefined;
}
