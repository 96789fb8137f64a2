import { dice, odds, type Distribution } from "@kata/dnd";
import { BadInput, reading } from "../core/errors.ts";
import { textOf } from "../core/input.ts";
import type { Terminal } from "../core/terminal.ts";
import { json, printable } from "../core/text.ts";
import { drawChart, letterOf } from "./chart.ts";
import type { OddsFlags } from "./flags.ts";
import { checkFitsJson, percent, summaryOf, totalsOf, type Series, type View } from "./series.ts";

/** More would not fit side by side in 80 columns. */
const MAX_RIVALS = 4;

export async function showOdds(
  words: readonly string[],
  flags: OddsFlags,
  terminal: Terminal,
): Promise<void> {
  const { vs = [], atLeast, atMost } = flags;
  if (vs.length > MAX_RIVALS) throw new BadInput(`--vs may be given at most ${MAX_RIVALS} times.`);
  const first = await seriesOf(await textOf(words, terminal), flags);
  const rivals = await Promise.all(vs.map((text) => seriesOf(text, flags)));
  const series = [first, ...rivals];
  const view = atLeast !== undefined ? "atLeast" : atMost !== undefined ? "atMost" : "probability";
  const total = [atLeast, atMost].find((bound) => typeof bound === "number");

  if (flags.json) {
    for (const { odds } of series) checkFitsJson(odds);
    const dataOf = ({ name, odds }: Series): object => ({
      notation: name,
      ...(total !== undefined && { [view]: odds[view](total) }),
      ...odds.toJSON(),
    });
    terminal.print(json({ ...dataOf(first), vs: rivals.map(dataOf) }));
  } else if (flags.csv) {
    const { csv } = await import("../core/csv.ts");
    const totals = total === undefined ? totalsOf(series) : [total];
    const rows = totals.map((each) => [each, ...series.map(({ odds }) => odds[view](each))]);
    terminal.print(csv([[HEADINGS[view], ...series.map(({ name }) => name)], ...rows]));
  } else if (total === undefined) {
    terminal.print(report(first, rivals, view, terminal).join("\n"));
  } else {
    const answer = ({ name, odds }: Series): string =>
      `${printable(name)} is ${HEADINGS[view]} ${total} with a chance of ${percent(odds[view](total))}.`;
    terminal.print(series.map(answer).join("\n"));
  }
}

const HEADINGS: Readonly<Record<View, string>> = {
  probability: "total",
  atLeast: "at least",
  atMost: "at most",
};

function seriesOf(
  text: string,
  { dialect, var: variables, explodeDepth }: OddsFlags,
): Promise<Series> {
  return reading(text, () => ({
    name: dice(text, { dialect }).notation,
    odds: odds(text, { dialect, variables, explodeDepth }),
  }));
}

function report(
  first: Series,
  rivals: readonly Series[],
  view: View,
  terminal: Terminal,
): string[] {
  const series = [first, ...rivals];
  const introductions = series.flatMap(({ name, odds }, at) => [
    terminal.paint("bold", (rivals.length > 0 ? `${letterOf(at)}: ` : "") + printable(name)),
    ...summaryOf(odds),
    "",
  ]);
  const contests = rivals.map(({ odds }, at) => contest(first.odds, odds, letterOf(at + 1)));
  return [
    ...introductions,
    ...drawChart(series, view, terminal),
    ...(rivals.length > 0 ? ["", ...contests] : []),
  ];
}

function contest(first: Distribution, rival: Distribution, letter: string): string {
  const chance = (against: (total: number) => number): string =>
    percent(
      first.outcomes.reduce((sum, total) => sum + first.probability(total) * against(total), 0),
    );
  const higher = first.min > rival.max ? percent(1) : chance((total) => rival.atMost(total - 1));
  const lower = first.max < rival.min ? percent(1) : chance((total) => rival.atLeast(total + 1));
  return `A against ${letter}: higher ${higher}, equal ${chance((total) => rival.probability(total))}, lower ${lower}.`;
}
