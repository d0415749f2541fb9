/** An image, painted in the sandbox so that even a huge one costs the page nothing. */
export interface Snapshot {
  readonly pixels: ImageBitmap;
  /** The size at which to show it. */
  readonly width: number;
  readonly height: number;
  readonly description: string;
}
