function find(selector: string): HTMLElement {
  const found = document.querySelector<HTMLElement>(selector);
  if (found === null) throw new Error(`The page has no ${selector}.`);
  return found;
}

// The elements that `stage` in site/layout.ts writes.
export const stage = find(".stage");
export const screen = find(".screen");
export const restartButton = find(".restart");
export const debugButton = find(".debug");
export const status = find(".status");
