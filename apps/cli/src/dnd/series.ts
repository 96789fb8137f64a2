import type { Distribution } from "@kata/dnd";
import { BadInput } from "../core/errors.ts";

/** A distribution, and the notation that it goes by. */
export interface Series {
  readonly name: string;
  readonly odds: Distribution;
}

/** Which chance of a total is shown. Each is a method of `Distribution`. */
export type View = "probability" | "atLeast" | "atMost";

export function totalsOf(series: readonly Series[]): number[] {
  return [...new Set(series.flatMap(({ odds }) => odds.outcomes))].sort((a, b) => a - b);
}

/** Two decimals, but what is merely near 0% or 100% is not rounded to it. */
export function percent(chance: number): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  if (chance < 0.0001) return "<0.01%";
  return chance > 0.9999 ? ">99.99%" : `${(chance * 100).toFixed(2)}%`;
}
/** The mean and spread in words, with a line more if explosions were cut off. */
export function summaryOf(odds: Distribution): string[] {
  const { mean, standardDeviation, min, max, truncated } = odds;
  const lines = [
    `Mean ${mean.toFixed(2)}, standard deviation ${standardDeviation.toFixed(2)}, ` +
      `median ${odds.quantile(0.5)}, from ${min} to ${max}.`,
  ];
  if (truncated > 0) {
    lines.push(
      `Longer explosions are cut off, with a chance of at most ${truncated.toPrecision(2)}.`,
    );
  }
  return lines;
}

const MAX_JSON_MEGABYTES = 50;

/** Odds can be quick to work out, and yet have weights that would take minutes to print. */
export function checkFitsJson({ outcomes, denominator }: Distribution): void {
  if (outcomes.length * String(denominator).length > MAX_JSON_MEGABYTES * 1e6) {
    throw new BadInput(
      `These weights are too long for --json, which stops at ${MAX_JSON_MEGABYTES} MB.`,
    );
  }
}
