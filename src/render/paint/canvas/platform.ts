// What platform-node.ts and platform-browser.ts both give. package.json picks one as "#platform".

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** A picture file's contents, ready for `drawImage`. */
export type Decoded = CanvasImageSource & { readonly width: number; readonly height: number };
