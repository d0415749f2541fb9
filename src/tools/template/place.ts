import type TS from "typescript";
import { select } from "./names.ts";
import type { Context } from "./scope.ts";
import type { Field } from "./shape.ts";

/** A value that a template has in hand. */
export interface Place {
  /** How to get it, as in `world.ball`. */
  readonly code: string;
  readonly type: TS.Type;
  /** How to write its type should that have no usable name, as in `World["ball"]`. */
  readonly path: string;
  /** What to call it should its type have no name. */
  readonly hint: string;
}

/** A template in the making. */
export interface Writer extends Context {
  /** The definition that was asked for. */
  readonly root: TS.Type;
  /** The name of the function for this data, which is written later if it is new. */
  readonly helperFor: (place: Place) => string | undefined;
}

export function fieldOf(place: Place, { name, type }: Field): Place {
  return {
    code: select(place.code, name),
    type,
    path: `${place.path}[${/^\d$/.test(name) ? name : JSON.stringify(name)}]`,
    hint: /^\d+$/.test(name) ? `${place.hint} part` : name,
  };
}

/** One of the things in a list, a Set, a Map or a table, which the template knows as `code`. */
export function itemOf(place: Place, code: string, type: TS.Type, path: string): Place {
  return { code, type, path, hint: `${place.hint} item` };
}
