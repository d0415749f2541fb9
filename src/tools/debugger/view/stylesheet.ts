/** The game shrinks to the window's height. The panel takes the width beside it, or goes below. */
export const RULES = `
.big-bang-debugger {
  --ink: #1b2130; --faint: #566074; --line: #d5dae3; --edge: #aab3c3; --keyword: #6b2fa0;
  --paper: #fff; --wash: #f6f8fb; --hover: #e8edf6;
  --accent: #2456c4; --on-accent: #fff; --accent-wash: #eef3fe;
  --good: #2e8b44; --good-wash: #e3f7e6; --warn: #d99a00; --warn-wash: #fff6d9;
  --bad: #b3261e; --bad-ink: #410e0b; --bad-wash: #fff0ee;
  display: flex; flex-wrap: wrap; gap: 12px 16px; box-sizing: border-box; width: 100%; padding: 12px;
  border: 1px solid var(--line); border-radius: 10px; background: var(--paper); color: var(--ink);
  color-scheme: light; font: 14px/1.4 system-ui, sans-serif; text-align: left;
}
.big-bang-debugger * { box-sizing: border-box }
.big-bang-debugger [hidden] { display: none }
.big-bang-debugger [inert] { opacity: 0.55 }
.big-bang-debugger :focus-visible { outline: 2px solid var(--accent); outline-offset: 1px }
.big-bang-debugger :is(button, select) {
  min-height: 32px; margin: 0; padding: 0 10px; border: 1px solid var(--edge); border-radius: 6px;
  background: var(--wash); color: inherit; font: inherit; white-space: nowrap; cursor: pointer;
}
.big-bang-debugger :is(button, select):hover { background: var(--hover) }
.big-bang-debugger button.bbd-main {
  width: 9.4em; padding: 0; border-color: var(--accent); background: var(--accent); color: var(--on-accent);
  font-weight: 600;
}
.big-bang-debugger button[aria-disabled="true"] { opacity: 0.45; cursor: default }

.bbd-stage {
  --fitted: min(var(--game-width), max(420px, 100vh - 90px) * var(--game-shape));
  flex: 1 1 clamp(18rem, var(--fitted), max(100% - 25em, 26rem)); min-width: 0;
}
.bbd-stage:empty { display: none }
.bbd-stage .big-bang { position: relative; max-width: min(100%, max(var(--fitted), 18rem)); margin: 0 auto }
.bbd-stage .big-bang > canvas { box-shadow: 0 0 0 1px var(--line) }
.bbd-stage .big-bang-view > .big-bang { max-width: 100% }
.bbd-buttons { display: flex; flex-wrap: wrap; gap: 6px }
.bbd-transport .bbd-buttons { column-gap: 4px }
.bbd-transport .bbd-buttons > * { padding: 0 8px }
.bbd-slider { display: flex; flex-wrap: wrap; align-items: center; gap: 0 10px; margin-top: 6px }
.bbd-slider input { flex: 1 1 10em; min-width: 0; height: 24px; margin: 0; accent-color: var(--accent) }
.bbd-position {
  flex: 0 0 15.5em; color: var(--faint); font-size: 13px; font-variant-numeric: tabular-nums;
  text-align: right; white-space: nowrap;
}

.bbd-probe { position: absolute; top: 0; left: 0; max-width: 100%; overflow: hidden; pointer-events: none }
.bbd-probe > * { position: absolute }
.bbd-outline { outline: 2px solid #ff2d95; box-shadow: 0 0 0 3px #fff }
.bbd-dot { border-radius: 50%; box-shadow: 0 0 0 2px #ff2d95, 0 0 0 3px #fff }
.bbd-readout {
  top: 4px; left: 4px; padding: 2px 6px; border-radius: 4px; background: #1b2130e6; color: #fff;
  font: 12px/1.5 ui-monospace, monospace; white-space: pre-wrap;
}
.bbd-readout.bbd-low { top: auto; bottom: 4px }

.bbd-panel {
  display: flex; flex: 999 1 22em; flex-direction: column; gap: 8px; min-width: 0;
  container-type: inline-size;
}
.bbd-messages { display: contents }
.bbd-problem, .bbd-notice {
  padding: 8px 10px; border-left: 4px solid; border-radius: 4px; overflow-wrap: anywhere;
  white-space: pre-wrap;
}
.bbd-problem { border-color: var(--bad); background: var(--bad-wash); color: var(--bad-ink) }
.bbd-problem::first-line { font-weight: 600 }
.bbd-notice { max-height: 12em; overflow: auto; border-color: var(--accent); background: var(--accent-wash) }
.bbd-problem:empty, .bbd-notice:empty { display: none }

.bbd-lists { display: grid; flex: 1; grid-template: minmax(9em, 1fr) minmax(17em, 2fr) / 100%; gap: 8px }
@container (min-width: 32em) {
  .bbd-lists { grid-template: minmax(20em, 1fr) / minmax(0, 2fr) minmax(0, 3fr) }
}
.bbd-events, .bbd-world {
  display: flex; flex-direction: column; overflow: hidden; border: 1px solid var(--line);
  border-radius: 6px;
}
.bbd-title {
  padding: 4px 10px; border-bottom: 1px solid var(--line); background: var(--wash); font-size: 13px;
  font-weight: 600;
}
.bbd-list {
  position: relative; flex: 1 1 0; min-height: 0; overflow: auto;
  font: 12.5px/20px ui-monospace, Menlo, Consolas, monospace; cursor: default;
}
.big-bang-debugger .bbd-list:focus-visible { outline-offset: -2px }
.bbd-list > div { position: relative; padding: 0 8px; overflow: hidden; text-overflow: ellipsis; white-space: pre }
.bbd-list > div:hover { background: var(--hover) }
.bbd-step {
  display: inline-block; min-width: 7ch; padding-right: 1ch; border-right: 1px solid var(--line);
  color: var(--faint); text-align: right;
}
.bbd-folded, .bbd-summary, .bbd-was { color: var(--faint) }
.bbd-events .bbd-list > [aria-selected="true"] { background: var(--accent); color: var(--on-accent) }
.bbd-events [aria-selected="true"] .bbd-step { color: inherit }

.bbd-world .bbd-list > div { padding-left: calc(20px + 12px * var(--depth)) }
.bbd-world .bbd-list > div:not([aria-expanded]) { overflow-wrap: anywhere; white-space: pre-wrap }
.bbd-world [aria-expanded] { cursor: pointer }
.bbd-world [aria-expanded]::before {
  content: ""; position: absolute; top: 6px; margin-left: -11px; border: 4px solid transparent;
  border-left: 6px solid var(--faint); transform-origin: 3px 4px;
}
.bbd-world [aria-expanded="true"]::before { transform: rotate(90deg) }
.bbd-world .bbd-list:focus > [aria-selected="true"] { outline: 1px dotted; outline-offset: -2px }
.bbd-world [data-change] { box-shadow: inset 3px 0 var(--warn) }
.bbd-world [data-change]:not([aria-expanded="true"]) { background: var(--warn-wash) }
.bbd-world .bbd-list > [data-change="added"] { background: var(--good-wash); box-shadow: inset 3px 0 var(--good) }
.bbd-world .bbd-list > [data-change="removed"] { background: var(--bad-wash); box-shadow: inset 3px 0 var(--bad) }
.bbd-world [data-change="removed"] .bbd-value { text-decoration: line-through }
.bbd-world canvas { margin: 2px 6px 2px 0; vertical-align: middle }
.bbd-name { color: var(--keyword) }
.bbd-was { display: inline-block; font-style: italic }
.bbd-unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }

.big-bang-debugger dialog {
  width: min(52em, 94vw); padding: 16px; border: 1px solid var(--line); border-radius: 10px;
  background: var(--paper); color: inherit;
}
.big-bang-debugger dialog::backdrop { background: #1b213080 }
.big-bang-debugger dialog p { margin: 0 }
.big-bang-debugger textarea {
  display: block; width: 100%; height: 55vh; margin: 10px 0; padding: 8px;
  font: 12.5px/1.5 ui-monospace, Menlo, Consolas, monospace;
}
`;
