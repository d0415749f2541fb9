// What platform-node.ts and platform-browser.ts both give. package.json picks one as "#platform".

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Whether a canvas's pixels will be read back, or it will only be drawn on another canvas. */
export type Use = "read" | "draw";

/** A picture file's contents, ready for `drawImage`. */
export type Decoded = CanvasImageSource & { readonly width: number; readonly height: number };
