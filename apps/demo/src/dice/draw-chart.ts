// The only file that knows Chart.js. It is loaded when the first chart is drawn.
import {
  BarController,
  BarElement,
  Chart,
  Filler,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
  type ChartDataset,
} from "chart.js";
import type { Comparison, Series, View } from "../odds/comparison.ts";
import { percent } from "../ui/numbers.ts";

Chart.register(
  BarController,
  BarElement,
  Filler,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
);

const MOST_BARS = 100;
/** Between two possible totals a running chance stays level, so a slope there would mislead. */
const STEPS = { exactly: false, "at-least": "after", "at-most": "before" } as const;
/** Lines differ by dash as well as by colour. */
const DASHES = [[], [7, 4], [2, 3], [10, 3, 2, 3]];

/** Draws on the canvas, and gives the function that clears it again. */
export function drawChart(
  canvas: HTMLCanvasElement,
  { totals, series }: Comparison,
  view: View,
): () => void {
  const style = getComputedStyle(canvas);
  const colourOf = (name: string): string => style.getPropertyValue(`--${name}`);
  const [low, high] = [totals[0] ?? 0, totals.at(-1) ?? 0];
  const type = view === "exactly" && (high - low + 1) * series.length <= MOST_BARS ? "bar" : "line";

  function datasetOf({ slot, notation, chances, outline }: Series): ChartDataset<"bar" | "line"> {
    const colour = colourOf(`series-${slot}`);
    const points = totals.map((x, at) => ({ x, y: chances[view][at] ?? 0 }));
    if (type === "bar")
      return { label: notation, data: points, backgroundColor: colour, borderRadius: 3 };
    const data = view === "exactly" ? [...outline] : points;
    return {
      label: notation,
      data,
      borderColor: colour,
      borderDash: DASHES[slot] ?? [],
      borderWidth: 2.5,
      stepped: STEPS[view],
      backgroundColor: `${colour}22`,
      fill: view === "exactly",
      pointBackgroundColor: colour,
      pointRadius: data.map(({ y }) => (y > 0 && totals.length <= MOST_BARS ? 2.5 : 0)),
    };
  }

  Chart.defaults.color = colourOf("soft");
  Chart.defaults.font.family = style.fontFamily;
  const chart = new Chart(canvas, {
    type,
    data: { datasets: series.map(datasetOf) },
    options: {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: "nearest", axis: "x", intersect: false },
      scales: {
        x: {
          type: "linear",
          offset: false,
          min: low - 0.5,
          max: high + 0.5,
          grid: { display: false },
          ticks: { precision: 0, maxRotation: 0, maxTicksLimit: 21, includeBounds: false },
        },
        y: {
          beginAtZero: true,
          grid: { color: colourOf("line") },
          ticks: { maxTicksLimit: 6, format: { style: "percent", maximumSignificantDigits: 3 } },
        },
      },
      plugins: {
        tooltip: {
          filter: ({ parsed }) => type === "bar" || view !== "exactly" || parsed.y !== 0,
          callbacks: {
            label: ({ dataset, parsed }) => `${dataset.label ?? ""}: ${percent(parsed.y ?? 0)}`,
          },
        },
      },
    },
  });
  return () => chart.destroy();
}
