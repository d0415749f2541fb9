// JavaScript's own operators, by name. The types are a fiction: each takes whatever JavaScript does.

export const UNARY: Readonly<Record<string, (a: number) => unknown>> = {
  "-": (a) => -a,
  "+": (a: unknown) => +(a as string),
  "~": (a) => ~a,
  "!": (a) => !a,
  typeof: (a) => typeof a,
  void: () => undefined,
};

export const BINARY: Readonly<Record<string, (a: number, b: number) => unknown>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "**": (a, b) => a ** b,
  "<": (a, b) => a < b,
  ">": (a, b) => a > b,
  "<=": (a, b) => a <= b,
  ">=": (a, b) => a >= b,
  "===": (a, b) => a === b,
  "!==": (a, b) => a !== b,
  /* eslint-disable eqeqeq -- a student may write these */
  "==": (a, b) => a == b,
  "!=": (a, b) => a != b,
  /* eslint-enable eqeqeq */
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "<<": (a, b) => a << b,
  ">>": (a, b) => a >> b,
  ">>>": (a, b) => a >>> b,
  ",": (_, b) => b,
  in: (a, b: unknown) => a in (b as object),
  instanceof: (a: unknown, b: unknown) => a instanceof (b as typeof Object),
};

export function isNothing(value: unknown): value is null | undefined {
  return value === undefined || value === null;
}

/** Is the left side of `&&`, `||` or `??` the answer? */
export function decides(operator: string, left: unknown): boolean {
  return operator === "??" ? !isNothing(left) : Boolean(left) === (operator === "||");
}
