import stringWidth from "string-width";
import { printable } from "./text.ts";

/** How many characters are shown on each side of the place, so that the line does not wrap. */
const BEFORE = 50;
const AFTER = 24;

/** Two lines: the text around a place, and a caret under that place. */
export function pointAt(text: string, position: number): string[] {
  const [start, end] = [Math.max(0, position - BEFORE), position + AFTER];
  const before = (start > 0 ? "…" : "") + printable(text.slice(start, position));
  const after = printable(text.slice(position, end)) + (end < text.length ? "…" : "");
  return [`  ${before}${after}`, `  ${" ".repeat(stringWidth(before))}^`];
}
