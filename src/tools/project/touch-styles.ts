/** The keys of a direction pad, in the order up, left, down, right. */
type Pad = readonly [string, string, string, string];

const ARROWS: Pad = ["up", "left", "down", "right"];
const LETTERS: Pad = ["w", "a", "s", "d"];

/** A pad may lack its way down, as in a game of jumping. */
function has([up, left, , right]: Pad): string {
  return [up, left, right].map((key) => `:has(> [value="${key}"])`).join("");
}

const HAS_ARROWS = has(ARROWS);
/** Among twelve keys or more, as on a piano, these letters are only letters. */
const HAS_LETTERS = `${has(LETTERS)}:not(:has(> :nth-child(12)))`;

/** Stands the buttons as a keyboard has its arrows. Up takes a whole row, so its corners stay empty. */
function placed([up, left, down, right]: Pad, row: number, column: number): string {
  return `
      & > [value="${up}"] { grid-area: ${row} / ${column} / auto / span 3; justify-self: center; width: calc((100% - 12px) / 3) }
      & > [value="${left}"] { grid-area: ${row + 1} / ${column} }
      & > [value="${down}"] { grid-area: ${row + 1} / ${column + 1} }
      & > [value="${right}"] { grid-area: ${row + 1} / ${column + 2} }`;
}

/**
 * For a page that is given over to one game: on a touch screen, the scene shrinks until it is in
 * view with its buttons, which stand under it or, on a phone held sideways, beside it. The page sets
 * `--above` to the height of whatever it has over the game.
 */
export const TOUCH_STYLES = `
@media (pointer: coarse) {
  .big-bang:not(.bbd-stage *) {
    --below: 11rem;
    touch-action: manipulation;
    & > canvas {
      max-width: min(100%, (100svh - var(--above, 8px) - var(--below)) * var(--scene-width) / var(--scene-height));
    }
    & > .big-bang-help { display: none } /* the buttons say the same */
    & > .big-bang-touch { gap: 6px }
    & > .big-bang-touch > button { flex-basis: 21%; min-width: 0; padding: 2px; font-size: 12px; line-height: 1.15 }
    & > .big-bang-touch kbd { display: block; font: bold 16px/1.15 system-ui, sans-serif }
    & > .big-bang-touch:is(${HAS_ARROWS}, ${HAS_LETTERS}) {
      display: grid; grid-auto-columns: minmax(0, 1fr); align-items: stretch;
      &:has(> :nth-child(5)) { grid-template-columns: repeat(5, minmax(0, 1fr)) }
      & > input { grid-column: 1 / span 3 }
    }
    & > .big-bang-touch${HAS_ARROWS} { ${placed(ARROWS, 1, 1)} }
    & > .big-bang-touch${HAS_LETTERS} { ${placed(LETTERS, 1, 1)} }
    & > .big-bang-touch${HAS_ARROWS}${HAS_LETTERS} { ${placed(ARROWS, 1, 4)} }
  }
}
@media (pointer: coarse) and (orientation: landscape) and (height < 36rem) {
  .big-bang:not(.bbd-stage *) {
    --below: 8px;
    display: grid; grid-template: repeat(4, auto) 1fr / minmax(0, auto) auto; align-items: start;
    & > canvas { grid-area: 1 / 1 / -1 }
    & > :not(canvas, .big-bang-speech) { grid-column: 2; width: 14rem; min-width: 0; margin: 0 0 6px 10px }
    & > .big-bang-touch:not(:has(> :nth-child(9))) > button { flex-basis: 40% }
    & > .big-bang-touch:is(${HAS_ARROWS}, ${HAS_LETTERS}):has(> :nth-child(5)) { grid-template-columns: none }
    & > .big-bang-touch${HAS_ARROWS}${HAS_LETTERS} { ${placed(ARROWS, 3, 1)} }
  }
}
`;
