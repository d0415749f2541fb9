import { isImage } from "../../../render/index.ts";
import { mixIn } from "../../../math/mix.ts";
import { emptyReading, include, note, type Reading } from "./reading.ts";

/** Takes readings of the worlds of one program, whose data definition it learns as it goes. */
export interface Surveyor {
  readonly read: (world: unknown) => Reading;
  /** Does this measure count things (such as the cells that hold "wall") rather than add them up? */
  readonly isTally: (measure: number) => boolean;
}

/** A place in the data definition, such as `bricks[].health`. All the items of a list share one. */
interface Place {
  readonly name: string;
  readonly parent: Place | undefined;
  readonly fields: Map<string, Place>;
  /** The measure that tallies each string seen here. */
  readonly words: Map<string, number>;
  /** The measures of a number here and of a length here, once they are needed. */
  amount?: number;
  length?: number;
  /** Most steps leave most lists alone, so the last list's reading is likely to serve again. */
  last?: { readonly list: object; readonly reading: Reading };
}

/** Everything past MOST_MEASURES, and whatever has no size, is lumped together in this measure. */
export const REST = 0;
const MOST_MEASURES = 128;
/** A record with more fields than this is a table, and a string with more values is free text. */
const MOST_FIELDS = 40;
const MOST_WORDS = 12;
const ITEM = "[]";
/** Only data that refers to itself goes deeper than SHALLOW, so only there do we look for loops. */
const SHALLOW = 8;
const DEEPEST = 1000;
const CHARACTERS_PER_PART = 8;

/** Makes a surveyor that has seen no world yet. */
export function createSurveyor(): Surveyor {
  const root = newPlace("", undefined);
  const tallies = [true];
  const visited = new Set<object>();
  let reading = emptyReading();
  let isInList = false;
  let isInSet = false;

  function newMeasure(isTally: boolean): number {
    return tallies.length < MOST_MEASURES ? tallies.push(isTally) - 1 : REST;
  }

  function visit(value: unknown, place: Place, depth: number): void {
    reading.size++;
    if (typeof value === "number" || typeof value === "boolean" || typeof value === "bigint") {
      const amount = Number(value);
      const measure = (place.amount ??= newMeasure(false));
      note(reading, measure, Number.isFinite(amount) ? amount : 0, position());
    } else if (typeof value === "string") {
      visitString(value, place);
    } else if (typeof value === "object" && value !== null && isWorthEntering(value, depth)) {
      if (!isList(value)) visitRecord(value as Record<string, unknown>, place, depth);
      else if (isInList) visitItems(value, place, depth);
      else visitList(value, place, depth);
    }
  }

  /** Where an item is in a list matters, but not where it is in a Set. */
  function position(): number {
    return isInList && !isInSet ? reading.size : 0;
  }

  function isWorthEntering(value: object, depth: number): boolean {
    if (depth <= SHALLOW) return true;
    return depth < DEEPEST && !visited.has(value) && visited.add(value).size > 0;
  }

  function visitString(text: string, place: Place): void {
    let measure = place.words.get(text);
    if (measure === undefined && place.words.size < MOST_WORDS) {
      place.words.set(text, (measure = newMeasure(true)));
    }
    if (measure !== undefined && measure !== REST) note(reading, measure, 1, position());
    else note(reading, REST, 0, mixIn(position(), hashOf(text)));
    if (place.words.size === MOST_WORDS) {
      note(reading, (place.length ??= newMeasure(true)), text.length, 0);
    }
    reading.size += Math.floor(text.length / CHARACTERS_PER_PART);
  }

  function visitRecord(record: Record<string, unknown>, place: Place, depth: number): void {
    // The insides of an image or a Seed say nothing about how far a game has come.
    if (isImage(record)) return;
    if (typeof record.randomState === "number") {
      note(reading, REST, 0, record.randomState);
      return;
    }
    for (const name in record) {
      const field = place.fields.get(name) ?? newField(place, name);
      if (field.name === ITEM) note(reading, (place.length ??= newMeasure(true)), 1, hashOf(name));
      if (field === place) note(reading, (place.length ??= newMeasure(true)), 1, 0);
      visit(record[name], field, depth + 1);
    }
  }

  function visitList(list: Iterable<unknown>, place: Place, depth: number): void {
    if (place.last?.list !== list) {
      const whole = reading;
      [reading, isInList] = [emptyReading(), true];
      visitItems(list, place, depth);
      place.last = { list, reading };
      [reading, isInList] = [whole, false];
    }
    include(reading, place.last.reading);
  }

  function visitItems(list: Iterable<unknown>, place: Place, depth: number): void {
    const itemPlace = place.fields.get(ITEM) ?? newField(place, ITEM);
    const isSet = list instanceof Set;
    let length = 0;
    for (const item of list) {
      isInSet = isSet && typeof item !== "object";
      visit(item, itemPlace, depth + 1);
      length++;
    }
    isInSet = false;
    note(reading, (place.length ??= newMeasure(true)), length, position());
  }

  return {
    isTally: (measure) => tallies[measure] === true,
    read(world) {
      reading = emptyReading();
      if (visited.size > 0) visited.clear();
      visit(world, root, 0);
      return reading;
    },
  };
}

function newPlace(name: string, parent: Place | undefined): Place {
  return { name, parent, fields: new Map(), words: new Map() };
}

function newField(place: Place, name: string): Place {
  if (name !== ITEM && place.fields.size >= MOST_FIELDS) {
    return place.fields.get(ITEM) ?? newField(place, ITEM);
  }
  const field = enclosingNamed(place, name) ?? newPlace(name, place);
  place.fields.set(name, field);
  return field;
}

/** In a linked list or a tree, `rest.rest` is the same place as `rest`. */
function enclosingNamed(place: Place | undefined, name: string): Place | undefined {
  if (place === undefined || name === ITEM) return undefined;
  return place.name === name ? place : enclosingNamed(place.parent, name);
}

function isList(value: object): value is Iterable<unknown> {
  return Array.isArray(value) || value instanceof Map || value instanceof Set;
}

function hashOf(text: string): number {
  let hash = text.length;
  for (let index = 0; index < text.length; index++) hash = mixIn(hash, text.charCodeAt(index));
  return hash;
}
