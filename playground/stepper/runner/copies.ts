// A list that is pushed to, or a draft, must be shown as it was at each step.
import { current, isDraft } from "immer";
import { hasParts, isRecord } from "../../../src/values/parts.ts";

export interface Copies {
  /** A copy that nothing will change. Until `forget`, each part is copied only once. */
  of(value: unknown): unknown;
  /** Something may have been changed. */
  forget(): void;
}

/** `spend` is told how many parts were copied. */
export function createCopies(spend: (parts: number) => void): Copies {
  let known: Map<object, object> | undefined;
  /** A list can be 50,000 deep, so the parts wait here and nothing recurses. */
  const unfilled: (() => void)[] = [];

  function begin(value: unknown): unknown {
    if (!hasParts(value)) return value instanceof Date ? new Date(value) : value;
    known ??= new Map<object, object>();
    const copy = known.get(value) ?? hollow(isDraft(value) ? current<object>(value) : value);
    known.set(value, copy);
    return copy;
  }

  function hollow(value: object): object {
    const later = <T extends object>(copy: T, fill: (copy: T) => unknown): T => {
      unfilled.push(() => fill(copy));
      return copy;
    };
    const part = (it: unknown): unknown => (spend(1), begin(it));
    if (Array.isArray(value)) {
      return later<unknown[]>([], (copy) => Array.from(value, (it) => copy.push(part(it))));
    }
    if (value instanceof Set)
      return later(new Set(), (copy) => value.forEach((it) => copy.add(part(it))));
    if (value instanceof Map) {
      return later(new Map(), (copy) => value.forEach((it, key) => copy.set(part(key), part(it))));
    }
    if (ArrayBuffer.isView(value)) return (spend(value.byteLength), structuredClone(value));
    if (!isRecord(value)) return value;
    return later(Object.create(Object.getPrototypeOf(value) as object | null) as object, (copy) => {
      for (const [key, field] of Object.entries(Object.getOwnPropertyDescriptors(value))) {
        const copied = "value" in field ? { ...field, value: part(field.value) } : field;
        Object.defineProperty(copy, key, copied);
      }
    });
  }

  return {
    of(value) {
      if (typeof value !== "object") return value;
      try {
        const copy = begin(value);
        for (let fill = unfilled.pop(); fill !== undefined; fill = unfilled.pop()) fill();
        return copy;
      } catch {
        [known, unfilled.length] = [undefined, 0];
        return value; // it holds a draft that has ended
      }
    },
    forget: () => (known = undefined),
  };
}
