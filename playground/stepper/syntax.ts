// A student's code as plain data: TypeScript reads it in its worker, and the sandbox steps it.

/** Some characters of a file. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** What the stepper knows of one file, or of one line typed at the prompt. */
export interface Outline {
  readonly file: string;
  readonly text: string;
  /** Its functions and checks, by the ids in its compiled code. What cannot be stepped is left out. */
  readonly routines: Readonly<Record<string, Routine>>;
  /** The whole of a line from the prompt. */
  readonly line?: Routine;
  /** The top-level names that can be assigned to. */
  readonly variables: readonly string[];
  /** Does anything in it look as if it changes a list or a record? */
  readonly mutates: boolean;
}

/** Code that is stepped on its own: a function, a check, or a line from the prompt. */
export interface Routine extends Span {
  readonly name: string;
  readonly parameters: ListPattern;
  readonly body: Expression | Block;
  /** The names that its parameters define, and the local names from around it that it uses. */
  readonly own: readonly string[];
  readonly captured: readonly string[];
  /** The names whose values are listed beside it. */
  readonly listed: readonly string[];
  readonly isArrow: boolean;
  /** Such a function is stepped only if the stepper made it, and so holds those variables. */
  readonly assignsOutside: boolean;
}

/** Its span takes in any brackets and types around it, which `bare` leaves out. */
export type Expression = Span & { readonly bare: Span } & Form;

export type Form =
  | { readonly kind: "literal"; readonly value: unknown }
  | { readonly kind: "regexp"; readonly source: string; readonly flags: string }
  | { readonly kind: "name"; readonly name: string; readonly isShorthand?: boolean }
  | Member
  | Call
  | { readonly kind: "list"; readonly items: readonly Item[] }
  | { readonly kind: "record"; readonly fields: readonly Field[] }
  | { readonly kind: "template"; readonly parts: readonly (string | Expression)[] }
  | { readonly kind: "unary"; readonly operator: string; readonly operand: Expression }
  | Operation<"binary">
  | Operation<"logical">
  | Choice<"conditional", Expression, Expression>
  | { readonly kind: "function"; readonly routine: Routine; readonly ownName?: string }
  | Assignment;

/** A link of a chain such as `a?.b.c()`. An optional one can skip all links up to the last. */
interface Link {
  readonly isOptional: boolean;
  readonly isLast: boolean;
}

export interface Member extends Link {
  readonly kind: "member";
  readonly object: Expression;
  readonly key: Expression;
}

export interface Call extends Link {
  readonly kind: "call";
  readonly callee: Expression;
  readonly items: readonly Item[];
  readonly isNew: boolean;
}

interface Operation<Kind> {
  readonly kind: Kind;
  readonly operator: string;
  readonly left: Expression;
  readonly right: Expression;
}

interface Choice<Kind, Yes, No> {
  readonly kind: Kind;
  readonly test: Expression;
  readonly yes: Yes;
  readonly no: No;
}

export interface Assignment {
  readonly kind: "assignment";
  readonly target: Expression;
  /** The `+` of `+=` or `++`. */
  readonly operator: string;
  /** `++` and `--` have none. */
  readonly value: Expression | undefined;
  readonly givesOldValue: boolean;
  /** Does it stand where its value is of no use? */
  readonly isStatement: boolean;
}

export interface Item {
  readonly value: Expression;
  readonly isSpread: boolean;
}

/** One with no key is a spread. */
export interface Field {
  readonly key: Expression | undefined;
  readonly value: Expression;
}

export type Pattern =
  | { readonly kind: "name"; readonly name: string }
  | ListPattern
  | { readonly kind: "record"; readonly parts: readonly Part[] };

export interface ListPattern {
  readonly kind: "list";
  readonly parts: readonly (Part | undefined)[];
}

export interface Part {
  readonly key: Expression | undefined;
  readonly target: Pattern;
  readonly fallback: Expression | undefined;
  readonly isRest: boolean;
}

export type Statement = Block | Loop | Each | Switch | Try | (Span & SimpleStatement);

type SimpleStatement =
  | { readonly kind: "do" | "throw"; readonly value: Expression }
  | { readonly kind: "return"; readonly value: Expression | undefined }
  | { readonly kind: "break" | "continue" | "nothing" }
  | { readonly kind: "define"; readonly definitions: readonly Definition[] }
  | Choice<"if", Statement, Statement | undefined>;

export interface Definition {
  readonly target: Pattern;
  readonly value: Expression | undefined;
}

/** The names that a piece of code defines for itself. */
export interface Locals {
  readonly constants: readonly string[];
  readonly variables: readonly string[];
  readonly functions: readonly Routine[];
}

export interface Block extends Span, Locals {
  readonly kind: "block";
  readonly statements: readonly Statement[];
}

export interface Loop extends Span, Locals {
  readonly kind: "loop";
  readonly first: Statement | undefined;
  readonly test: Expression | undefined;
  readonly next: Expression | undefined;
  readonly body: Statement;
  readonly testsFirst: boolean;
}

export interface Each extends Span, Locals {
  readonly kind: "each";
  readonly target: Pattern;
  readonly source: Expression;
  readonly takesKeys: boolean;
  readonly body: Statement;
}

export interface Switch extends Span, Locals {
  readonly kind: "switch";
  readonly value: Expression;
  /** Those of all its cases. Each case says where among them it starts. */
  readonly statements: readonly Statement[];
  readonly cases: readonly { readonly test: Expression | undefined; readonly start: number }[];
}

export interface Try extends Span, Locals {
  readonly kind: "try";
  readonly body: Block;
  readonly target: Pattern | undefined;
  readonly rescue: Block | undefined;
  readonly last: Block | undefined;
}

/** The methods that change what they are called on, or given. */
export const MUTATOR =
  /^(push|pop|shift|unshift|splice|sort|reverse|fill|copyWithin|set([A-Z]\w*)?|add|delete|clear|assign|defineProperty)$/;
