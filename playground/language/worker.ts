// TypeScript's thread. Its first message holds the declarations, and each later one a question.
import ts from "typescript";
import { dataDefinitionsIn, templateFor } from "../../src/tools/template/index.ts";
import { showThrown } from "../../src/messages/show-value.ts";
import { isJsonName } from "../work/project.ts";
import { outline } from "../stepper/language/outline.ts";
import { compile, compileForExercises, compileInteraction } from "./compile.ts";
import { completions, explainSuggestion, hover, signature } from "./explain.ts";
import { problemsInJson } from "./json.ts";
import { adviceIn, problemsIn } from "./problems.ts";
import type { Answer, Files, Language, Question } from "./protocol.ts";
import { createService, pathOf } from "./service.ts";

function createLanguage(declarations: Files): Language {
  const serviceFor = createService(declarations);
  const programOf = (files: Files): ts.Program => serviceFor(files).getProgram() as ts.Program;
  return {
    compile,
    compileForExercises,
    compileInteraction,
    outline,
    problems: (files, file) =>
      isJsonName(file)
        ? problemsInJson(file, files[file] ?? "")
        : problemsIn(serviceFor(files), file),
    advice: (files, file, rules) =>
      isJsonName(file) ? [] : adviceIn(serviceFor(files), file, rules),
    completions: (spot) => completions(serviceFor(spot.files), spot),
    explainSuggestion: (spot, entry) => explainSuggestion(serviceFor(spot.files), spot, entry),
    hover: (spot) => hover(serviceFor(spot.files), spot),
    signature: (spot) => signature(serviceFor(spot.files), spot),
    dataDefinitions: (files, file) => dataDefinitionsIn(ts, programOf(files), pathOf(file)),
    template: (files, file, type) => templateFor(ts, programOf(files), pathOf(file), type),
  };
}

function answer(language: Language, { id, method, args }: Question): Answer {
  try {
    return { id, result: Reflect.apply(language[method], undefined, args) };
  } catch (thrown) {
    return { id, failure: showThrown(thrown) };
  }
}

onmessage = (first: MessageEvent<string>) => {
  const language = createLanguage(JSON.parse(first.data) as Files);
  onmessage = ({ data }: MessageEvent<Question>) => postMessage(answer(language, data));
};
