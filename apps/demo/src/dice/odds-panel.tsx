import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { VIEWS, type Comparison, type Series, type View } from "../odds/comparison.ts";
import { announce } from "../ui/announce.tsx";
import { capitalised, Segments } from "../ui/choices.tsx";
import { decimal, percent } from "../ui/numbers.ts";
import { Chart } from "./chart.tsx";

interface Props {
  readonly comparison: Comparison | undefined;
  readonly isBusy: boolean;
  readonly view: View;
  readonly onView: (view: View) => void;
}

export function OddsPanel({ comparison, isBusy, view, onView }: Props): VNode {
  const means = comparison?.series
    .map(({ notation, mean }) => `${notation}: mean ${decimal(mean)}.`)
    .join(" ");
  useEffect(() => announce(means ?? ""), [means]);

  return (
    <section class="card stack odds" aria-labelledby="odds-title" aria-busy={isBusy}>
      <header>
        <h2 id="odds-title">Exact odds</h2>
        <span class="hint working">Working…</span>
        <Segments
          label="Chance of rolling"
          value={view}
          options={VIEWS.map((each) => [each, capitalised(each.replace("-", " "))])}
          onChange={onView}
        />
      </header>
      {comparison && comparison.series.length > 0 ? (
        <>
          <Chart comparison={comparison} view={view} />
          <div class="scroller" role="region" aria-label="Summary" tabIndex={0}>
            <Summary series={comparison.series} />
          </div>
          <Caveats {...comparison} />
          <ChanceTable comparison={comparison} view={view} />
        </>
      ) : (
        <p class="chart empty hint">The odds appear here as you type.</p>
      )}
    </section>
  );
}

function Summary({ series }: { series: readonly Series[] }): VNode {
  return (
    <table class="summary">
      <thead>
        <tr>
          {["Dice", "Mean", "Spread (σ)", "Range"].map((title) => (
            <th scope="col">{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {series.map(({ slot, notation, mean, standardDeviation, min, max, isTruncated }) => (
          <tr key={slot}>
            <th scope="row" class="series" data-slot={slot}>
              {notation}
            </th>
            <td>{decimal(mean)}</td>
            <td>{decimal(standardDeviation)}</td>
            <td>
              {min} to {max}
              {isTruncated && "*"}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Caveats({ totals, possibleTotals, series }: Comparison): VNode {
  return (
    <>
      {series.some(({ isTruncated }) => isTruncated) && (
        <p class="hint">* Explosions have no end, so the rarest chains are cut off.</p>
      )}
      {totals.length < possibleTotals && (
        <p class="hint">
          The chart and the table show {totals.length} of {possibleTotals.toLocaleString("en")}{" "}
          possible totals, where the chances lie. Each figure is still exact.
        </p>
      )}
    </>
  );
}

function ChanceTable({
  comparison: { totals, series },
  view,
}: {
  comparison: Comparison;
  view: View;
}): VNode {
  return (
    <details>
      <summary>Table of chances</summary>
      <div class="scroller" role="region" aria-label="Table of chances" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">Total, {view.replace("-", " ")}</th>
              {series.map(({ slot, notation }) => (
                <th key={slot} scope="col">
                  {notation}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {totals.map((total, at) => (
              <tr key={total}>
                <th scope="row">{total}</th>
                {series.map(({ slot, chances }) => (
                  <td key={slot}>{percent(chances[view][at] ?? 0)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </details>
  );
}
