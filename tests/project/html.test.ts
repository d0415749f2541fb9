import { expect, test } from "vitest";
import { inlineScript, pageHtml } from "../../src/tools/project/html.ts";

test("an inlined script means what it did, and holds nothing that HTML would change", () => {
  const text = "</SCRIPT> <!-- \u000000";
  const inlined = inlineScript(`"${text}"`);
  expect(["</SCRIPT", "<!--", "\0"].filter((trap) => inlined.includes(trap))).toEqual([]);
  expect((0, eval)(inlined)).toBe(text);
});

test("the same holds of JSON, and of a pattern that escapes its own brackets", () => {
  const data = { code: "</script><!--\0" };
  expect(JSON.parse(inlineScript(JSON.stringify(data)))).toEqual(data);
  expect((0, eval)(inlineScript(String.raw`/\<!--(?<!--x)/.test("<!--")`))).toBe(true);
});

test("no title, script or style ends its element early", () => {
  const page = pageHtml("</title></h1>", '"</script>\0"', 'a { content: "</style>" }');
  const ends = page.match(/<\/(title|h1|script|style)|\0/g);
  expect(ends).toEqual(["</title", "</style", "</h1", "</script"]);
});
