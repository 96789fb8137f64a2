import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { race, report } from "@kata/tooling/bench";
import manifest from "../package.json" with { type: "json" };

const KATA = join(import.meta.dirname, "..", manifest.bin.kata);

export function benchStartUp(): void {
  // Some variables, such as NODE_EXTRA_CA_CERTS, slow every start of Node and flatter the ratio.
  const node = (...args: string[]): string =>
    execFileSync(process.execPath, args, { encoding: "utf8", env: {} });
  const score = (): string => node(KATA, "bowling", "score", "X");
  assert.match(score(), /300/);

  const { kata, bare } = race({ kata: score, bare: () => node("-e", "") }, { rounds: 101 });
  report('node -e "", ms', bare);
  report('kata bowling score X, in times node -e ""', kata / bare, { atMost: 1.6 });
}
