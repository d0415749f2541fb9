// Turns any data into a row of numbers. Each is a measure, such as `score` or `bricks.length`.
import { mixIn } from "../../../math/mix.ts";
import { hashOfText } from "../../../values/checksum.ts";
import { isContainer } from "../../../values/parts.ts";
import { areCoordinates, distanceBetween, isPair, type Position } from "./positions.ts";

/**
 * What a measure says of its path, which a "hint" has not. A "flag" is a boolean, or a count of the true
 * ones. A number in a list has a sum, a least and a greatest. A "count" is of one string, "filled" of a
 * list's items that are not blank, and "edges" of the places where blank meets filled. A "distance" is
 * from one position to the nearest of some others.
 */
export type MeasureKind =
  | "hint"
  | "flag"
  | "number"
  | "sum"
  | "least"
  | "greatest"
  | "length"
  | "count"
  | "filled"
  | "edges"
  | "distance";

/** The kinds that are much as the author wrote them, and no summary of a list's items. */
export const PLAIN_KINDS: readonly (MeasureKind | undefined)[] = ["number", "flag", "length"];

export interface Measure {
  readonly path: string;
  readonly kind: MeasureKind;
  /** For the x of a position, the index of its y. */
  partner?: number;
  /** For a measure inside a list, where the hash of the outermost list is. */
  readonly list?: number | undefined;
}

/** What was read from one value. */
export interface Features {
  /** One number for each measure, or none where the value has no such part. */
  readonly values: readonly (number | undefined)[];
  /** A hash of each list and each simple value that is not inside a list, at its first measure. */
  readonly hashes: readonly (number | undefined)[];
  /** How many parts the value has, and how many of them had to be read afresh. */
  readonly size: number;
  readonly partsRead: number;
}

/** A place in the data definition, such as `bricks[].x`. All the items of a list share one. */
interface Place {
  readonly name: string;
  readonly path: string;
  readonly parent: Place | undefined;
  readonly fields: Map<string, Place>;
  readonly measures: Partial<Record<MeasureKind, number>>;
  readonly words: Map<string, number>;
  /** The measures here and further in. */
  readonly within: number[];
  isNoise: boolean;
  /** Has every list here been of two numbers? Those are read as records. */
  hasPairs: boolean;
  readonly positions: Position[];
  /** Most steps leave most lists alone, so the last one's features are likely to serve again. */
  last: { list: object; values: Features["values"]; hash: number; size: number } | undefined;
}

const MOST_MEASURES = 160;
/** A record with more fields is a table, and a string with more values is free text. */
const MOST_FIELDS = 40;
const MOST_WORDS = 12;
const MOST_POSITIONS = 4;
/** A number this large is a seed or a hash, whose size means nothing. */
const NOISE = 2 ** 27;
/** Only data that refers to itself goes deeper than SHALLOW, so only there do we look for loops. */
const [SHALLOW, DEEPEST] = [8, 1000];
const ITEM = "[]";

/** Makes a reader for the values of one program. It adds to `measures` as it meets new paths. */
export function createReader(measures: Measure[]): (value: unknown) => Features {
  const root = newPlace("", undefined);
  const positions: Position[] = [];
  const distances: number[] = [];
  const visited = new Set<object>();
  let values: (number | undefined)[] = [];
  let hashes: (number | undefined)[] = [];
  let blank: (number | undefined)[] = [];
  let [size, partsKept] = [0, 0];
  /** The outermost list that is being read. */
  let list: object | undefined;
  let listHash = -1;

  function newMeasure(place: Place | undefined, kind: MeasureKind, path: string): number {
    if (measures.length >= MOST_MEASURES) return -1;
    const index = measures.push({ path, kind, list: list && listHash }) - 1;
    for (let at = place; at !== undefined; at = at.parent) at.within.push(index);
    blank = measures.map((measure) => (measure.kind === "count" ? 0 : undefined));
    return index;
  }

  const measureAt = (place: Place, kind: MeasureKind): number =>
    (place.measures[kind] ??= newMeasure(place, kind, place.path));

  function add(measure: number, amount: number): void {
    if (measure >= 0) values[measure] = (values[measure] ?? 0) + amount;
  }

  /** Notes the measures of a value, and gives its hash. */
  function visit(value: unknown, place: Place, depth: number): number {
    size++;
    if (typeof value === "number") return visitNumber(value, place);
    if (typeof value === "bigint") return visitNumber(Number(value), place);
    if (typeof value === "boolean") {
      const flag = (place.measures.flag ??= measureAt(place, "flag"));
      add(flag, Number(value));
      return noted(flag, 2 * Number(value));
    }
    if (typeof value === "string") return visitString(value, place);
    if (!isContainer(value)) return 0;
    if (depth > SHALLOW && (depth > DEEPEST || visited.size === visited.add(value).size)) return 0;
    if (!(Symbol.iterator in value))
      return visitRecord(value as Record<string, unknown>, place, depth);
    if ((place.hasPairs &&= isPair(value))) {
      const [first, second] = value as readonly number[];
      return visitRecord({ "[0]": first, "[1]": second }, place, depth);
    }
    return list === undefined
      ? visitOuterList(value, place, depth)
      : visitItems(value, place, depth);
  }

  function noted(measure: number, hash: number): number {
    if (list === undefined && measure >= 0)
      hashes[measure] = (Math.imul(hashes[measure] ?? 0, 31) + hash) >> 1;
    return hash;
  }

  function visitNumber(value: number, place: Place): number {
    const hash = (value | 0) === value ? value * 2 : mixIn(value, (value % 1) * 2 ** 32);
    if (!Number.isFinite(value)) return hash;
    if ((place.isNoise ||= Math.abs(value) > NOISE)) return noted(measureAt(place, "number"), hash);
    const own = place.measures;
    if (list === undefined) {
      add((own.number ??= measureAt(place, "number")), value);
      return noted(own.number, hash);
    }
    add((own.sum ??= measureAt(place, "sum")), value);
    const least = (own.least ??= measureAt(place, "least"));
    const greatest = (own.greatest ??= measureAt(place, "greatest"));
    if (greatest < 0) return hash;
    if (value < (values[least] ?? Infinity)) values[least] = value;
    if (value > (values[greatest] ?? -Infinity)) values[greatest] = value;
    return hash;
  }

  function visitString(text: string, place: Place): number {
    let measure = place.words.get(text);
    if (measure === undefined && place.words.size < MOST_WORDS) {
      place.words.set(text, (measure = newMeasure(place, "count", place.path)));
    }
    add(measure ?? -1, 1);
    const length = (place.measures.length ??= measureAt(place, "length"));
    if (place.words.size === MOST_WORDS) add(length, text.length);
    if (measure !== undefined && measure >= 0) return noted(length, 2 * measure + 2);
    size += text.length >> 3;
    return noted(length, hashOfText(0, text));
  }

  function visitRecord(record: Record<string, unknown>, place: Place, depth: number): number {
    let hash = 0;
    for (const name in record) {
      const field = place.fields.get(name) ?? newField(place, name);
      if (field === place || field.name === ITEM) add(measureAt(place, "length"), 1);
      hash = (Math.imul(hash, 0x01000193) + visit(record[name], field, depth + 1)) | 0;
    }
    for (const position of place.positions) notePosition(place, position, record);
    return hash;
  }

  function notePosition(place: Place, position: Position, record: Record<string, unknown>): void {
    const [x, y] = [record[position.across], record[position.down]];
    if (typeof x !== "number" || typeof y !== "number") return;
    if (position.owner === undefined) {
      const measure = measures[place.fields.get(position.across)?.within[0] ?? -1];
      const down = place.fields.get(position.down)?.within[0];
      if (measure !== undefined && down !== undefined) measure.partner = down;
      if (positions.length < MOST_POSITIONS) positions.push(position);
    }
    if (position.owner !== values) [position.points, position.owner] = [[], values];
    position.points.push(x, y);
  }

  function visitOuterList(items: object, place: Place, depth: number): number {
    const { last } = place;
    if (last?.list === items && last.values !== values) {
      for (const measure of place.within) values[measure] = last.values[measure] ?? blank[measure];
      for (const each of positions) {
        if (each.owner === last.values && each.path.startsWith(`${place.path}[`))
          each.owner = values;
      }
      last.values = values;
      size += last.size;
      partsKept += last.size;
      return noted(measureAt(place, "length"), last.hash);
    }
    const sizeBefore = size;
    listHash = measureAt(place, "length");
    list = items;
    const hash = visitItems(items, place, depth);
    list = undefined;
    place.last = { list: items, values, hash, size: size - sizeBefore };
    return noted(measureAt(place, "length"), hash);
  }

  function visitItems(container: object, place: Place, depth: number): number {
    const items: unknown[] = Array.isArray(container)
      ? container
      : [...(container as Iterable<unknown>)];
    const inner = place.fields.get(ITEM) ?? newField(place, ITEM);
    const isOrdered = items === container;
    add((place.measures.length ??= measureAt(place, "length")), items.length);
    let hash = items.length;
    for (let index = 0; index < items.length; index++) {
      hash = isOrdered
        ? mixIn(hash, visit(items[index], inner, depth + 1))
        : (hash + mixIn(0, visit(items[index], inner, depth + 1))) | 0;
    }
    if (!isOrdered || items.length < 3) return hash;
    if (!Array.isArray(items[0])) compareNeighbours(place, items, items, 1);
    else {
      items.forEach((row, index) => {
        const below = items[index + 1];
        if (Array.isArray(row) && Array.isArray(below)) compareNeighbours(inner, row, below, 0);
        // What is under the last row counts as filled, since things fall.
        else if (Array.isArray(row) && inner.measures.edges !== undefined)
          add(inner.measures.edges, row.filter(isBlank).length);
      });
    }
    return hash;
  }

  /** Compares each cell with the next one in its row (an offset of 1), or the one in the row below. */
  function compareNeighbours(place: Place, row: unknown[], others: unknown[], offset: 0 | 1): void {
    if (typeof row[0] === "object" && row[0] !== null && !row.includes(null)) return;
    let [filled, edges] = [0, 0];
    for (let index = 0; index < row.length; index++) {
      const cell = row[index];
      if (!isBlank(cell)) filled++;
      if (index + offset < others.length && isBlank(cell) !== isBlank(others[index + offset]))
        edges++;
    }
    add(measureAt(place, "filled"), filled * offset);
    add(measureAt(place, "edges"), edges);
  }

  function measureDistances(): void {
    positions.forEach((from, one) => {
      positions.forEach((to, other) => {
        if (from === to || from.owner !== values || to.owner !== values) return;
        if (one > other && !to.path.includes(ITEM) && !from.path.includes(ITEM)) return;
        const measure = (distances[one * MOST_POSITIONS + other] ??= newMeasure(
          undefined,
          "distance",
          from.path,
        ));
        const gap = distanceBetween(from, to);
        if (gap < NOISE) add(measure, gap);
      });
    });
  }

  return (value) => {
    [values, hashes, size, partsKept] = [blank.slice(), [], 0, 0];
    if (visited.size > 0) visited.clear();
    visit(value, root, 0);
    measureDistances();
    return { values, hashes, size, partsRead: size - partsKept };
  };
}

function isBlank(cell: unknown): boolean {
  return !cell || cell === " " || cell === "." || cell === "empty";
}

function newPlace(name: string, parent: Place | undefined): Place {
  const outer = parent?.path ?? "";
  const path = outer === "" || name.startsWith("[") ? outer + name : `${outer}.${name}`;
  const [fields, words] = [new Map<string, Place>(), new Map<string, number>()];
  return {
    name,
    path,
    parent,
    fields,
    words,
    measures: {},
    within: [],
    isNoise: false,
    hasPairs: true,
    positions: [],
    last: undefined,
  };
}

function newField(place: Place, name: string): Place {
  if (name !== ITEM && place.fields.size >= MOST_FIELDS) {
    return place.fields.get(ITEM) ?? newField(place, ITEM);
  }
  const field = enclosingNamed(place, name) ?? newPlace(name, place);
  for (const other of place.fields.keys()) {
    const [across, down] = areCoordinates(name, other) ? [name, other] : [other, name];
    if (areCoordinates(across, down))
      place.positions.push({ path: place.path, across, down, points: [], owner: undefined });
  }
  place.fields.set(name, field);
  return field;
}

/** In a linked list or a tree, `rest.rest` is the same place as `rest`. */
function enclosingNamed(place: Place | undefined, name: string): Place | undefined {
  if (place === undefined || name === ITEM) return undefined;
  return place.name === name ? place : enclosingNamed(place.parent, name);
}
