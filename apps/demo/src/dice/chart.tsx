import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Comparison, View } from "../odds/comparison.ts";
import { Notice } from "../ui/notice.tsx";
import type { drawChart } from "./draw-chart.ts";

const darkScheme = matchMedia("(prefers-color-scheme: dark)");

export function Chart({ comparison, view }: { comparison: Comparison; view: View }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [{ draw, problem }, setLibrary] = useState<{ draw?: typeof drawChart; problem?: string }>(
    {},
  );
  const [isDark, setDark] = useState(darkScheme.matches);

  useEffect(() => {
    import("./draw-chart.ts").then(
      ({ drawChart }) => setLibrary({ draw: drawChart }),
      () => setLibrary({ problem: "The chart did not load. Check the connection, and reload." }),
    );
    const follow = (): void => setDark(darkScheme.matches);
    darkScheme.addEventListener("change", follow);
    return () => darkScheme.removeEventListener("change", follow);
  }, []);

  useEffect(
    () => (canvas.current ? draw?.(canvas.current, comparison, view) : undefined),
    [draw, comparison, view, isDark],
  );

  const names = comparison.series.map(({ notation }) => notation).join(" and ");
  return (
    <div class="chart">
      <Notice text={problem} />
      <canvas
        ref={canvas}
        role="img"
        aria-label={`${names}: the chance of ${view.replace("-", " ")} each total`}
      />
    </div>
  );
}
