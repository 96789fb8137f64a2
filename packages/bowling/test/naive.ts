// An oracle that shares nothing with the scorer: it cuts a game into frames as a person would, and
// looks ahead for bonuses.
import type { Rules } from "../src/index.ts";

const sum = (pins: readonly number[]) => pins.reduce((a, b) => a + b, 0);

export interface NaiveSheet {
  score: number;
  isComplete: boolean;
  totals: (number | null)[];
  marks: (string | null)[];
}

/** The sheet of these counts, or `null` if no game starts with them. */
export function naiveSheet(counts: readonly number[], rules: Rules): NaiveSheet | null {
  const ballsPerFrame = rules === "candlepin" || rules === "duckpin" ? 3 : 2;
  const pins = [...counts];

  /** The balls of the rack that starts at `start`, stopping before `end`. */
  const rackAt = (start: number, end: number) => {
    if (rules === "no-tap" && pins[start] === 9) pins[start] = 10;
    const rack: number[] = [];
    for (const ball of pins.slice(start, end)) if (sum(rack) < 10) rack.push(ball);
    return rack;
  };

  const frames = [];
  let at = 0;
  for (let frame = 1; frame <= 10; frame++) {
    const rack = rackAt(at, at + ballsPerFrame);
    if (sum(rack) > 10) return null;
    const isDone = sum(rack) === 10 || rack.length === ballsPerFrame;
    const bonusBalls = sum(rack) === 10 ? 3 - rack.length : 0;
    frames.push({ start: at, rack, isDone, bonusBalls });
    at += rack.length;
    if (frame === 10 && rules !== "current-frame") {
      for (const end = Math.min(at + bonusBalls, pins.length); at < end;) {
        const fill = rackAt(at, end);
        if (sum(fill) > 10) return null;
        at += fill.length;
      }
    }
  }
  if (at < pins.length) return null;

  const sheet: NaiveSheet = { score: 0, isComplete: false, totals: [], marks: [] };
  for (const { start, rack, isDone, bonusBalls } of frames) {
    const after = start + rack.length;
    const bonus =
      rules === "current-frame"
        ? [...rack.slice(0, 1), ...rack.slice(0, 1)].slice(0, bonusBalls)
        : pins.slice(after, after + bonusBalls);
    sheet.score += sum(rack) + sum(bonus);
    sheet.isComplete = isDone && bonus.length === bonusBalls;
    sheet.totals.push(sheet.isComplete ? sheet.score : null);
    sheet.marks.push(isDone ? (["open", "spare", "strike"][bonusBalls] ?? null) : null);
  }
  return sheet;
}
