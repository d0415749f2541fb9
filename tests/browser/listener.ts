// These run inside the page, so each stands alone.

/** Starts a 600 × 400 game whose world is a list of all that it has heard, and adds it to `games`. */
export function startListener(fields: object) {
  const game = bb.bigBang({
    initial: [],
    toDraw: () => bb.emptyScene(600, 400),
    onKey: (lines, key) => [...lines, `+${key}`],
    onRelease: (lines, key) => [...lines, `-${key}`],
    onMouse: (lines, x, y, action) => [...lines, `${action} ${x},${y}`],
    ...fields,
  });
  window.games = [...(window.games ?? []), game];
}

export function heard(): string[] {
  return games[0].world();
}

/** Where the first canvas is in the window. Unlike the functions above, it is called in Node. */
export function canvasBox(page) {
  return page.evaluate(() => document.querySelector("canvas").getBoundingClientRect().toJSON());
}
