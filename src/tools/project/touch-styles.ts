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
  }
}
@media (pointer: coarse) and (orientation: landscape) and (height < 36rem) {
  .big-bang:not(.bbd-stage *) {
    --below: 8px;
    display: grid; grid-template: repeat(4, auto) 1fr / minmax(0, auto) auto; align-items: start;
    & > canvas { grid-area: 1 / 1 / -1 }
    & > :not(canvas, .big-bang-speech) { grid-column: 2; width: 14rem; min-width: 0; margin: 0 0 6px 10px }
    & > .big-bang-touch:not(:has(> :nth-child(9))) > button { flex-basis: 40% }
  }
}
`;
