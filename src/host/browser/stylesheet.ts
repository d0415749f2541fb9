import { element } from "./dom.ts";

// :where() gives these rules no weight, so any rule of the page's own overrides them.
// The text box has letters of 16px, because a phone zooms in on one with smaller letters.
const RULES = `
:where(.big-bang) { width: fit-content; max-width: 100%; font: 14px/1.5 system-ui, sans-serif }
:where(.big-bang > canvas) {
  display: block; max-width: 100%; background: white; user-select: none;
  width: calc(var(--scene-width) * 1px); aspect-ratio: var(--scene-width) / var(--scene-height);
}
:where(.big-bang > canvas:focus) { outline: 2px solid #4c7fe0; outline-offset: 1px }
:where(.big-bang-help, .big-bang-touch, .big-bang-files) {
  display: flex; flex-wrap: wrap; align-items: center; gap: 6px 14px; margin: 8px 0 0;
  width: 0; min-width: max(100%, min(18rem, 80vw));
}
:where(.big-bang-help kbd) {
  margin-right: 2px; padding: 0 6px; border: 1px solid #888; border-radius: 4px; font: inherit;
}
:where(.big-bang button) { min-height: 32px; padding: 0 12px; font: inherit }
:where(.big-bang-touch) { display: none; gap: 8px }
:where(.big-bang-touch button) {
  flex: 1 1 40%; min-height: 48px; touch-action: none; user-select: none; -webkit-user-select: none;
}
:where(.big-bang-touch input) { flex: 1 1 100%; min-width: 0; min-height: 40px; font-size: 16px }
@media (any-pointer: coarse) { :where(.big-bang-touch) { display: flex } }
:where(.big-bang-files, .big-bang-help, .big-bang-touch):empty { display: none }
:where(.big-bang-speech) {
  position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%);
}
:where(.big-bang-failure) {
  max-width: 38rem; margin-bottom: 8px; padding: 12px; border: 2px solid #b3261e; border-radius: 6px;
  background: #fff5f4; color: #410e0b; overflow-wrap: anywhere;
}
:where(.big-bang-failure p) { margin: 8px 0; font-family: monospace; white-space: pre-wrap }
`;

const ID = "big-bang-style";

/** Adds the games' stylesheet to the document or shadow root that holds `parent`, once. */
export function addStylesheet(parent: Element): void {
  const root = parent.getRootNode();
  const home = root instanceof ShadowRoot ? root : parent.ownerDocument.head;
  if (home.querySelector(`#${ID}`) === null) home.prepend(element("style", { id: ID }, RULES));
}
