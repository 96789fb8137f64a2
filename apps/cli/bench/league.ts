import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { race, report } from "@kata/tooling/bench";
import manifest from "../package.json" with { type: "json" };
import { asCsv, asWorkbook, LAYOUTS, randomGame, seasonOf, type Season } from "./seasons.ts";

const KATA = join(import.meta.dirname, "..", manifest.bin.kata);
const [FEW, MANY] = [10_000, 100_000];

/** Loaded before `kata`, to tell the most memory that the process ever held, in KiB. */
const PEAK_PROBE = `process.on("exit", () => console.error(process.resourceUsage().maxRSS))`;

export function benchLeague(): void {
  const games = Array.from({ length: MANY }, randomGame);
  const folder = mkdtempSync(join(tmpdir(), "kata-bench-"));
  try {
    for (const [name, layout] of Object.entries(LAYOUTS)) {
      const [few, many] = [seasonOf(games.slice(0, FEW), layout), seasonOf(games, layout)];
      for (const [format, encode] of Object.entries({ csv: asCsv, xlsx: asWorkbook })) {
        const peaks: number[] = [];
        const jobOf = (season: Season): (() => void) => {
          const file = join(folder, `${season.rows.length}.${format}`);
          writeFileSync(file, encode(season));
          return () => peaks.push(peakMegabytesOf(file, season));
        };
        const ms = race({ few: jobOf(few), many: jobOf(many) }, { rounds: 3, warmUps: 0 });
        const label = `100,000 games, ${name}, ${format}`;
        report(`${label}: seconds`, ms.many / 1000);
        report(`${label}: in times 10,000 games`, ms.many / ms.few, { atMost: MANY / FEW });
        report(`${label}: peak memory, MB`, Math.max(...peaks), { atMost: 400 });
      }
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Runs the command on a file, and checks that every pin was counted. */
function peakMegabytesOf(file: string, season: Season): number {
  const probe = ["--import", `data:text/javascript,${PEAK_PROBE}`];
  const args = [...probe, KATA, "bowling", "league", file, "--json"];
  const options = { encoding: "utf8", env: {}, maxBuffer: Infinity } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, args, options);
  assert.equal(status, 0, stderr);
  const { bowlers } = JSON.parse(stdout) as { bowlers: { pins: number }[] };
  const counted = bowlers.reduce((sum, { pins }) => sum + pins, 0);
  assert.equal(counted, season.pins);
  return (Number(stderr) * 1024) / 1e6;
}
