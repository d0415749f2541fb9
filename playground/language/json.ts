import ts from "typescript";
import { showThrown } from "../../src/messages/show-value.ts";
import { problemOf } from "./problems.ts";
import type { Compiled, Problem } from "./protocol.ts";

/** As in Vite, a JSON file's default export is its value, and each field is an export too. */
export function compileJson(file: string, text: string): Compiled {
  try {
    JSON.parse(text);
  } catch (thrown) {
    return { kind: "unreadable", problem: problemIn(file, text, showThrown(thrown)) };
  }
  const code = `const data = JSON.parse(${JSON.stringify(text)});
    const fields = typeof data === "object" && !Array.isArray(data) ? data : {};
    Object.defineProperties(exports, Object.getOwnPropertyDescriptors({ ...fields, default: data, __esModule: true }));
    function $definitions() { return {}; }`;
  return { kind: "module", file, code, mappings: "", imports: [], borrowed: [] };
}

/** TypeScript alone would let a comment or a last comma pass. */
export function problemsInJson(file: string, text: string): readonly Problem[] {
  const compiled = compileJson(file, text);
  return compiled.kind === "unreadable" ? [compiled.problem] : [];
}

/** Browsers differ in whether they say where JSON goes wrong, so TypeScript is asked first. */
function problemIn(file: string, text: string, complaint: string): Problem {
  const source = ts.parseJsonText(file, text);
  const at = (start: number, advice: string): Problem =>
    problemOf(file, {
      file: source,
      start,
      length: Math.min(1, text.length),
      messageText: `This is not JSON. ${advice}`,
    });
  if (text.trim() === "") return at(0, 'Write a value, such as { "rows": 3 }.');
  // With each string blanked, what is left can be searched for what only TypeScript allows.
  const bare = text.replace(/"(?:[^"\\\n]|\\.)*"/g, (string) => '"'.repeat(string.length));
  const [comment, comma] = [bare.search(/\/[/*]/), bare.search(/,\s*[\]}]/)];
  if (comment >= 0) return at(comment, "Take out the comment.");
  if (comma >= 0) return at(comma, "Take out the comma after the last item.");
  const word = bare.search(/'|(?<![\w.])(?!(true|false|null)\b)[a-z_]/i);
  if (word >= 0) return at(word, "Put double quotes round every name and string.");
  const { error } = ts.parseConfigFileTextToJson(file, text);
  const isAboutJson = error?.start !== undefined && error.code !== ROOT_IS_NOT_A_RECORD;
  return isAboutJson
    ? at(
        Math.min(error.start ?? 0, text.length - 1),
        ts.flattenDiagnosticMessageText(error.messageText, " "),
      )
    : at(Math.min(Number(/position (\d+)/.exec(complaint)?.[1] ?? 0), text.length - 1), complaint);
}

/** TypeScript's number for a rule of its own settings files. */
const ROOT_IS_NOT_A_RECORD = 5092;
