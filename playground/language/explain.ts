import ts from "typescript";
import { kindAt, overloadedCallsIn } from "./overloads.ts";
import { editsOf } from "./problems.ts";
import type { Explanation, Signature, Spot, Suggestion } from "./protocol.ts";
import { FORMAT, isImportable, pathOf, PREFERENCES } from "./service.ts";

/** What could be typed here, the library's names that are not yet imported among it. */
export function completions(service: ts.LanguageService, spot: Spot): readonly Suggestion[] {
  const found = service.getCompletionsAtPosition(pathOf(spot.file), spot.offset, PREFERENCES);
  return (found?.entries ?? [])
    .filter(({ source, hasAction }) => hasAction !== true || isImportable(source ?? ""))
    .map(({ name, kind, sortText, replacementSpan, source, data }) => ({
      name,
      kind,
      rank: sortText,
      from: replacementSpan?.start,
      source,
      data,
    }));
}

export function explainSuggestion(
  service: ts.LanguageService,
  { file, offset }: Spot,
  { name, source, data }: Suggestion,
): Explanation | undefined {
  const details = service.getCompletionEntryDetails(
    pathOf(file),
    offset,
    name,
    FORMAT,
    source,
    PREFERENCES,
    data as ts.CompletionEntryData | undefined,
  );
  return details && { ...explanationOf(details), edits: editsOf(details.codeActions?.[0], file) };
}

export function hover(service: ts.LanguageService, spot: Spot): Explanation | undefined {
  const info = service.getQuickInfoAtPosition(pathOf(spot.file), spot.offset);
  return info && explanationOf(info);
}

export function signature(service: ts.LanguageService, spot: Spot): Signature | undefined {
  const help = service.getSignatureHelpItems(pathOf(spot.file), spot.offset, undefined);
  const item = help && overloadMeant(service, spot, help);
  if (help === undefined || item === undefined) return undefined;
  const names = item.parameters.map((parameter) => parameter.name);
  const at = item.isVariadic ? Math.min(help.argumentIndex, names.length - 1) : help.argumentIndex;
  const current = item.parameters[at];
  if (current === undefined) return undefined;
  return [
    ts.displayPartsToString(item.prefixDisplayParts).replace(/<.*>/s, "") +
      [...names.slice(0, at), ""].join(", "),
    ts.displayPartsToString(current.displayParts),
    `${["", ...names.slice(at + 1)].join(", ")})`,
  ];
}

/** TypeScript offers the first overload that is long enough, even for the other kind of program. */
function overloadMeant(
  service: ts.LanguageService,
  { file }: Spot,
  { items, selectedItemIndex, applicableSpan }: ts.SignatureHelpItems,
): ts.SignatureHelpItem | undefined {
  const program = service.getProgram();
  const source = items.length > 1 ? program?.getSourceFile(pathOf(file)) : undefined;
  const calls = program && source ? overloadedCallsIn(program.getTypeChecker(), source) : [];
  const kind = kindAt(calls, applicableSpan.start - 1); // at the call's (
  const meant = items.find(({ parameters }) =>
    parameters[0]?.displayParts.some(({ text }) => text === kind),
  );
  return meant ?? items[selectedItemIndex];
}

function explanationOf(
  info: Pick<ts.QuickInfo, "displayParts" | "documentation" | "tags">,
): Explanation {
  const example = info.tags?.find((tag) => tag.name === "example")?.text;
  return {
    signature: ts
      .displayPartsToString(info.displayParts)
      .replace(/^\(alias\) |\n(import|export) .*$/g, ""),
    purpose: ts.displayPartsToString(info.documentation),
    example: ts
      .displayPartsToString(example)
      .replace(/```\w*/g, "")
      .trim(),
    edits: [],
  };
}
