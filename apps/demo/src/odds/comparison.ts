import type { Distribution } from "@kata/dnd";

export const VIEWS = ["exactly", "at-least", "at-most"] as const;
export type View = (typeof VIEWS)[number];

const MOST_ROWS = 500;
/** When there are too many totals, those this far out on either side go first. */
const TAIL = 0.0001;

/** Distributions side by side, as plain data for a chart and a table. */
export interface Comparison {
  readonly totals: readonly number[];
  readonly possibleTotals: number;
  readonly series: readonly Series[];
}

export interface Series {
  /** Which of the page's expressions it is. It keeps its colour when another has a fault. */
  readonly slot: number;
  readonly notation: string;
  readonly mean: number;
  readonly standardDeviation: number;
  readonly min: number;
  readonly max: number;
  readonly isTruncated: boolean;
  /** One for each of the comparison's totals. */
  readonly chances: Readonly<Record<View, readonly number[]>>;
  /** The exact chances as a line, which drops to 0 wherever totals cannot be rolled. */
  readonly outline: readonly Point[];
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export function comparisonOf(
  entries: readonly { slot: number; notation: string; odds: Distribution }[],
): Comparison {
  const all = entries.map(({ odds }) => odds);
  const possible = merged(all.map(({ outcomes }) => outcomes));
  const totals =
    possible.length <= MOST_ROWS
      ? possible
      : merged(all.map((odds) => thinned(odds, MOST_ROWS / all.length)));
  const series = entries.map(({ slot, notation, odds }) => {
    const { mean, standardDeviation, min, max, truncated } = odds;
    const chances = {
      exactly: totals.map((total) => odds.probability(total)),
      "at-least": totals.map((total) => odds.atLeast(total)),
      "at-most": totals.map((total) => odds.atMost(total)),
    };
    return {
      slot,
      notation,
      mean,
      standardDeviation,
      min,
      max,
      isTruncated: truncated > 0,
      chances,
      outline: outlineOf(odds, totals),
    };
  });
  return { totals, possibleTotals: possible.length, series };
}

function outlineOf(odds: Distribution, totals: readonly number[]): Point[] {
  const isShown = new Set(totals);
  const shown = odds.outcomes.flatMap((x, rank) => (isShown.has(x) ? { x, rank } : []));
  return shown.flatMap(({ x, rank }, at) => {
    const [before, point] = [shown[at - 1], { x, y: odds.probability(x) }];
    const followsGap = before && x - before.x > rank - before.rank;
    return followsGap ? [{ x: before.x, y: 0 }, { x, y: 0 }, point] : point;
  });
}

function merged(lists: readonly (readonly number[])[]): number[] {
  return [...new Set(lists.flat())].sort((a, b) => a - b);
}

/** Evenly spaced totals from where the chances are. The likeliest stays, as it may be a spike. */
function thinned(odds: Distribution, most: number): number[] {
  const [low, high] = [odds.quantile(TAIL), odds.quantile(1 - TAIL)];
  const likely = odds.outcomes.filter((total) => total >= low && total <= high);
  const likeliest = likely.reduce((best, total) =>
    odds.weight(total) > odds.weight(best) ? total : best,
  );
  const stride = Math.ceil(likely.length / most);
  return likely.filter((total, at) => at % stride === 0 || total === likeliest);
}
