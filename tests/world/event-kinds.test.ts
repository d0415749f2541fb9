import * as library from "big-bang-ts";
import { expect, test } from "vitest";
import { setupOf } from "../../src/host/host.ts";
import { EVENT_KINDS, showEvent } from "../../src/world/event-kinds.ts";
import { ProgramError } from "../../src/world/guards/blame.ts";

const { emptyScene, parseTrace, serializeTrace, simulate } = library;
const toDraw = () => emptyScene(9, 9);
const CANDIDATES = [3, "drag", "left"];

/** The arguments for a kind's builder, made from nothing but its row. */
const argumentsFor = ({ fields }) =>
  Object.values(fields).map((field) => CANDIDATES.find(field.test));

test.each(Object.entries(EVENT_KINDS))("a %s event is whole", (kind, row) => {
  const event = library[row.builder](...argumentsFor(row));
  expect(event.kind).toBe(kind);
  expect(new Function(row.builder, `return ${showEvent(event)}`)(library[row.builder])).toEqual(
    event,
  );

  const trace = { seed: 1, events: [event] };
  expect(parseTrace(serializeTrace(trace))).toEqual({ _tag: "Right", right: trace });

  const program = { initial: "deaf", toDraw, [row.handler]: () => "heard" };
  expect(simulate(program, [event])).toBe("heard");
  expect(setupOf(program)).not.toEqual(setupOf({ initial: "deaf", toDraw }));

  for (const name of Object.keys(row.fields)) {
    const broken = { ...event, [name]: null };
    expect(() => simulate(program, [broken])).toThrow(/^simulate: expects .* given null/);
    const file = JSON.stringify({ ...JSON.parse(serializeTrace(trace)), events: [broken] });
    expect(parseTrace(file).left.message).toContain(`events[0].${name} should be`);
  }
});

test.each(["toString", "__proto__", "tock"])("%s is no kind of event", (kind) => {
  expect(() => simulate({ initial: 0, toDraw }, [{ kind }])).toThrow("as an event");
});

test.each([
  ["throws", { onTick: () => JSON.parse("fails checkWith") }, "onTick"],
  ["mutates", { onTick: (world) => world.push(1) }, "onTick"],
  ["returns", { onTick: () => undefined }, "onTick"],
  ["returns", { stopWhen: () => "made NaN", onTick: (world) => world }, "stopWhen"],
  ["nan", { onTick: () => [NaN] }, "onTick"],
  ["nan", { initial: [NaN] }, undefined],
  ["checkWith", { onTick: () => [1], checkWith: (world) => world.length === 0 }, "onTick"],
])("an error says in its fields that a program %s", (mistake, fields, handler) => {
  const play = () => simulate({ initial: [], toDraw, ...fields }, [library.ticks(1)]);
  expect(play).toThrow(ProgramError);
  expect(play).toThrow(expect.objectContaining({ mistake, handler, name: "BigBangError" }));
});
