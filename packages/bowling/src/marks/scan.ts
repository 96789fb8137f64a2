import { describe } from "../checks.ts";
import { BowlingError } from "../error.ts";
import type { Roll } from "../roll.ts";

const LONGEST_TEXT = 1000;

/** One ball as it is written. What `X` and `/` are worth depends on the pins that stand. */
export interface Written {
  readonly position: number;
  readonly value: Roll | "X" | "/";
}

/** The balls between two separators. */
export type Token = readonly [Written, ...Written[]];

const SEPARATOR = /[\s,;|]/;
const BRACKETED = /^(\s*)\[(.*)\]\s*$/s;
const SPLIT = /^\((\d\d?)\)/;

const SPELLINGS = new Map<string, Written["value"]>([
  ...Array.from("0123456789", (digit, pins) => [digit, pins] as const),
  ...Array.from("⓪①②③④⑤⑥⑦⑧⑨⑩", (circled, pins) => [circled, { pins, split: true }] as const),
  ...Array.from("-–—Gg", (miss) => [miss, 0] as const),
  ["X", "X"],
  ["x", "X"],
  ["/", "/"],
  ["F", "foul"],
  ["f", "foul"],
]);

/** Cuts a text into tokens, and those into balls. It knows nothing of frames. */
export function scan(text: string): Token[] {
  if (text.length > LONGEST_TEXT) {
    const message = `A game has at most ${LONGEST_TEXT} characters, and this has ${text.length}.`;
    throw new BowlingError("syntax", message, { position: LONGEST_TEXT });
  }
  // Spaces take the place of brackets, so that positions stay true.
  const bare = text.replace(BRACKETED, "$1 $2");
  const tokens: Token[] = [];
  let token: [Written, ...Written[]] | undefined;
  for (let position = 0; position < bare.length; position++) {
    const character = bare.charAt(position);
    const value = SPELLINGS.get(character);
    if (value === undefined && SEPARATOR.test(character)) {
      token = undefined;
      continue;
    }
    const written = { position, value: value ?? splitAt(bare, position) };
    if (value === undefined) position = bare.indexOf(")", position);
    if (token) token.push(written);
    else tokens.push((token = [written]));
  }
  return tokens;
}

/** The only ball of several characters is a split such as `(8)`. */
function splitAt(text: string, position: number): Roll {
  const rest = text.slice(position);
  const pins = SPLIT.exec(rest)?.[1];
  if (pins !== undefined) return { pins: Number(pins), split: true };

  const [character] = rest;
  const message =
    `${describe(character)} at character ${position + 1} is not a ball. ` +
    "Write a digit, X, /, - for a miss, F for a foul, or a split such as (8).";
  throw new BowlingError("syntax", message, { position });
}
