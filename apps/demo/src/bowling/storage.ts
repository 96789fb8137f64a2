import { readMatch, writeMatch } from "./format.ts";
import type { Match } from "./match.ts";

export const KEY = "kata.bowling";

export interface Stored {
  readonly match?: Match;
  /** What was there, if it could not be read. */
  readonly unreadable?: string;
  readonly problem?: string;
}

const UNAVAILABLE =
  "This browser will not save the game, so a reload loses it. Copy a link to keep it.";
const UNREADABLE = "The saved game could not be read, so this is a new one. The old data is kept.";

export function load(): Stored {
  let text: string | null;
  try {
    text = localStorage.getItem(KEY);
  } catch {
    return { problem: UNAVAILABLE };
  }
  try {
    return text === null ? {} : { match: readMatch(text) };
  } catch {
    return { unreadable: text ?? "", problem: UNREADABLE };
  }
}

/** Gives the problem, if there is one. Unreadable data is set aside first, never overwritten. */
export function save(match: Match): string | undefined {
  try {
    const { unreadable } = load();
    if (unreadable !== undefined) localStorage.setItem(freeKey(), unreadable);
    localStorage.setItem(KEY, writeMatch(match));
    return undefined;
  } catch {
    return UNAVAILABLE;
  }
}

function freeKey(number = 1): string {
  const key = `${KEY}.unreadable.${number}`;
  return localStorage.getItem(key) === null ? key : freeKey(number + 1);
}
