import type { Frame } from "../frames.ts";

/** The frames played so far, as marks with a space between frames. */
export function writeMarks(frames: readonly Frame[]): string {
  return frames
    .map(({ balls }) => balls.map(({ symbol, split }) => (split ? `(${symbol})` : symbol)).join(""))
    .join(" ")
    .trimEnd();
}
