import { CAPTION, GAP } from "./layout.ts";

/** A page sets `--panes-height` to the height that the panes may take, without their buttons. */
export const RULES = `
.big-bang-panes {
  --chosen: var(--accent, #2456c4); --usual-height: calc(100svh - 8rem);
  width: 100%; font: 14px/1.5 system-ui, sans-serif;
}
.big-bang-panes > .big-bang-failure { margin-inline: auto }
.big-bang-board { position: relative; min-width: 0 }
.big-bang-space { position: absolute; width: 100%; height: 0; overflow: hidden }
.big-bang-space > div { height: max(160px, var(--panes-height, var(--usual-height))) }
.big-bang-grid {
  position: relative; display: grid; justify-content: center; gap: ${GAP}px; padding: 3px;
  grid-template-columns: repeat(var(--columns, 1), minmax(0, var(--pane-width, 100%)));
}
.big-bang-grid:empty { display: block; padding: 3em 0; border: 1px dashed #888; text-align: center }
.big-bang-grid:empty::before { content: "Nobody is in the game." }
.big-bang-pane { min-width: 0; box-shadow: 0 0 0 1px #888 }
.big-bang-caption {
  height: ${CAPTION}px; padding: 0 6px; overflow: hidden; font-size: 13px; line-height: ${CAPTION}px;
  text-align: left; white-space: nowrap; cursor: pointer; user-select: none; container-type: inline-size;
}
@container (width < 160px) { .big-bang-has-keys { display: none } }
.big-bang-pane .big-bang > canvas:focus { outline: none }
.big-bang-chosen { outline: 3px dashed var(--chosen) }
.big-bang-chosen:focus-within { outline-style: solid }
.big-bang-chosen > .big-bang-caption { background: var(--chosen); color: var(--on-accent, #fff); font-weight: 600 }
.big-bang-pane:not(:focus-within) .big-bang-has-keys { display: none }

.big-bang-enlarged { padding-top: calc(var(--enlarged-height) + ${GAP + 6}px) }
.big-bang-enlarged .big-bang-has-keys, .big-bang-narrow .big-bang-word { display: none }
.big-bang-enlarged .big-bang-caption { padding: 0; text-align: center }
.big-bang-enlarged > .big-bang-chosen { background: var(--chosen) }
.big-bang-enlarged > .big-bang-chosen > .big-bang-view {
  position: absolute; top: 3px; left: calc(50% - var(--enlarged-width) / 2); width: var(--enlarged-width);
  outline: inherit;
}
.big-bang-enlarged > :not(.big-bang-chosen) { cursor: pointer }
.big-bang-enlarged > :not(.big-bang-chosen) canvas { pointer-events: none }

.big-bang-panes > .big-bang.big-bang-controls { width: 100%; max-width: 32rem; margin: 0 auto }
.big-bang-controls > .big-bang-help { justify-content: center }
.big-bang-toolbar, .big-bang-removals, .big-bang-delay {
  display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 4px;
}
.big-bang-toolbar { gap: 6px 14px; margin-top: 8px }
.big-bang-toolbar button { min-width: 32px; min-height: 32px; font: inherit }
.big-bang-panes .big-bang-toolbar .big-bang-removals button { min-width: 28px; padding: 0 4px }
.big-bang-toolbar [aria-disabled="true"] { opacity: 0.45 }
.big-bang-delay input { width: 7em; height: 24px; accent-color: var(--chosen) }
.big-bang-amount { min-width: 4em; text-align: left; font-variant-numeric: tabular-nums }
@media (pointer: coarse) { .big-bang-panes { --usual-height: calc(100svh - 16rem) } }
@media (pointer: coarse) and (orientation: landscape) and (height < 36rem) {
  .big-bang-panes:not(.bbd-stage *) {
    --usual-height: calc(100svh - 24px);
    display: grid; grid-template: auto auto 1fr / minmax(0, 1fr) 15rem; align-items: start;
    & > .big-bang-failure { grid-area: 1 / 1 / 2 / -1 }
    & > .big-bang-board { grid-area: 2 / 1 / -1 }
    & > :is(.big-bang-controls, .big-bang-toolbar) { grid-column: 2 }
    & > .big-bang-controls { grid-row: 2 }
    & > .big-bang-toolbar { grid-row: 3 }
  }
}
`;
