import { checkList } from "./checks.ts";
import { BowlingError } from "./error.ts";

//  7   8   9   10
//    4   5   6
//      2   3
//        1
export const ALL_PINS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
export const HEAD_PIN = 1;

const COLUMNS = [[7], [4], [2, 8], [1, 5], [3, 9], [6], [10]];

/** Two pins side by side, and the pin ahead of both. */
const TRIANGLES = [
  [2, 3, 1],
  [4, 5, 2],
  [5, 6, 3],
  [7, 8, 4],
  [8, 9, 5],
  [9, 10, 6],
] as const;

export const LEAVE_RULE = "standing pins must be numbered from 1 to 10, each listed once.";

/** The pins in order, or `null` if they are not a leave. */
export function leaveOf(pins: readonly unknown[]): readonly number[] | null {
  const leave = ALL_PINS.filter((pin) => pins.includes(pin));
  return leave.length === pins.length ? Object.freeze(leave) : null;
}

/**
 * Whether these standing pins are a split, by USBC rule 2h: the head pin is down, and either a
 * column between standing pins is empty, or two pins stand side by side with the pin ahead of
 * both down.
 *
 * @example
 * ```ts
 * isSplit([7, 10]); // => true
 * isSplit([5, 6]); // => true
 * isSplit([2, 8]); // => false
 * ```
 */
export function isSplit(standing: readonly number[]): boolean {
  const leave = leaveOf(checkList("The standing pins", standing));
  if (leave === null) throw new BowlingError("invalid-pins", `The ${LEAVE_RULE}`);

  const stands = (pin: number): boolean => leave.includes(pin);
  const columns = COLUMNS.map((column) => column.some(stands));
  const hasGap = columns.slice(columns.indexOf(true), columns.lastIndexOf(true)).includes(false);
  const hasOpenPair = TRIANGLES.some(
    ([left, right, ahead]) => stands(left) && stands(right) && !stands(ahead),
  );
  return !stands(HEAD_PIN) && (hasGap || hasOpenPair);
}
