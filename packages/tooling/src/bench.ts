import { cpus } from "node:os";

/** Interleaves the jobs, so that noise falls on all alike, and gives each one's median in ms. */
export function race<Name extends string>(
  jobs: Readonly<Record<Name, () => unknown>>,
  { rounds = 15, warmUps = 2 }: { rounds?: number; warmUps?: number } = {},
): Record<Name, number> {
  const runners = Object.entries<() => unknown>(jobs).map(([name, job]) => ({
    name,
    job,
    times: new Array<number>(),
  }));
  for (let round = -warmUps; round < rounds; round++) {
    // Whoever runs next pays for the garbage of the last, so the order alternates.
    for (const { job, times } of round % 2 === 0 ? runners : runners.toReversed()) {
      const start = performance.now();
      job();
      if (round >= 0) times.push(performance.now() - start);
    }
  }
  const medians = runners.map(({ name, times }) => [name, median(times)]);
  return Object.fromEntries(medians) as Record<Name, number>;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

export type Goal = { readonly atLeast: number } | { readonly atMost: number };

/** Prints one figure, and whether it meets its goal if it has one. */
export function report(label: string, figure: number, goal?: Goal): void {
  console.log(`${label.padEnd(64)} ${figure.toFixed(2).padStart(8)}${verdict(figure, goal)}`);
}

function verdict(figure: number, goal?: Goal): string {
  if (goal === undefined) return "";
  const [isMet, wanted] =
    "atLeast" in goal
      ? [figure >= goal.atLeast, `at least ${goal.atLeast}`]
      : [figure <= goal.atMost, `at most ${goal.atMost}`];
  return `  ${isMet ? "meets" : "MISSES"} the goal of ${wanted}`;
}

export function machine(): string {
  return `Node ${process.version} on ${cpus().length} cores of ${cpus()[0]?.model ?? "a CPU"}`;
}
