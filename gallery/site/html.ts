import { escapeMarkup } from "../../src/messages/escape.ts";

/** Text that is already HTML. Any other text is escaped on its way into a page. */
export interface Html {
  readonly markup: string;
}

type Content = Html | string | number | readonly Content[];

/** Fills in a template. What it is filled with stays text, unless that is `Html` itself. */
export function html(template: TemplateStringsArray, ...contents: readonly Content[]): Html {
  return { markup: String.raw({ raw: template }, ...contents.map(markupOf)) };
}

/** The markup that shows some content. */
export function markupOf(content: Content): string {
  if (typeof content !== "object") {
    // Vite would take %NAME% for a variable of the environment.
    return escapeMarkup(String(content)).replaceAll("%", "&#37;");
  }
  return "markup" in content ? content.markup : content.map(markupOf).join("");
}
