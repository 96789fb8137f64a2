import { BowlingError } from "@kata/bowling";
import { standings, streamScores, type Entry, type Standing } from "@kata/bowling/league";
import { BadInput } from "../../core/errors.ts";
import type { Terminal } from "../../core/terminal.ts";
import type { LeagueOptions } from "../commands.ts";
import { sheetsOf, type Sheet } from "./files.ts";
import { placed, type Place } from "./place.ts";

/** Balls are added up as they come, but each score, name and problem stays in memory. */
const LIMITS = { games: 10_000_000, names: 200_000, problems: 200_000 } as const;
const PROGRESS_EVERY = 5_000;

export interface FileProblem extends Place {
  readonly row: number;
  readonly message: string;
}

export interface SheetCount extends Place {
  /** `null` for a sheet in no known layout, such as notes or last year's standings. */
  readonly games: number | null;
}

export interface Season {
  readonly bowlers: readonly Standing[];
  readonly problems: readonly FileProblem[];
  readonly sheets: readonly SheetCount[];
}

export async function readSeason(
  files: readonly string[],
  options: LeagueOptions,
  terminal: Terminal,
): Promise<Season> {
  const { rules, base, percent, cap, allowNegative } = options;
  const reader = new SeasonReader(options, terminal);
  try {
    const opened: [string, Sheet[]][] = [];
    for (const file of files) {
      terminal.progress("Opening…");
      const sheets = await sheetsOf(file, { rules }, terminal).catch((error: unknown) => {
        throw placed({ file, sheet: null }, error);
      });
      opened.push([file, sheets]);
    }
    const bowlers = standings(reader.entries(opened), { base, percent, cap, allowNegative });
    return { bowlers, problems: reader.problems, sheets: reader.sheets };
  } finally {
    terminal.progress("");
  }
}

class SeasonReader {
  readonly problems: FileProblem[] = [];
  readonly sheets: SheetCount[] = [];
  readonly #options: LeagueOptions;
  readonly #terminal: Terminal;
  readonly #names = new Set<string>();
  #games = 0;

  constructor(options: LeagueOptions, terminal: Terminal) {
    this.#options = options;
    this.#terminal = terminal;
  }

  *entries(files: readonly (readonly [string, readonly Sheet[]])[]): Generator<Entry> {
    for (const [file, sheets] of files) yield* this.#entriesOfFile(file, sheets);
  }

  /** A sheet in no known layout is an error only if its file has nothing else. */
  *#entriesOfFile(file: string, sheets: readonly Sheet[]): Generator<Entry> {
    const foundBefore = this.#found;
    let unknownLayout: unknown;
    for (const { name, rows } of this.#chosen(file, sheets)) {
      const [place, gamesBefore] = [{ file, sheet: name }, this.#games];
      try {
        yield* this.#entriesOfSheet(rows, place);
        this.sheets.push({ ...place, games: this.#games - gamesBefore });
      } catch (error) {
        if (!(error instanceof BowlingError && error.code === "syntax")) throw placed(place, error);
        unknownLayout ??= placed(place, error);
        this.sheets.push({ ...place, games: null });
      }
    }
    if (unknownLayout instanceof Error && this.#found === foundBefore) throw unknownLayout;
  }

  get #found(): number {
    return this.#games + this.problems.length;
  }

  #chosen(file: string, sheets: readonly Sheet[]): readonly Sheet[] {
    const wanted = this.#options.sheet?.toLowerCase();
    const chosen = sheets.filter(({ name }) => !wanted || !name || name.toLowerCase() === wanted);
    if (chosen.length > 0) return chosen;
    const names = sheets.map(({ name }) => JSON.stringify(name)).join(", ");
    throw placed({ file, sheet: null }, new BadInput(`It has no such sheet, only ${names}.`));
  }

  *#entriesOfSheet(rows: Sheet["rows"], place: Place): Generator<Entry> {
    for (const found of streamScores(rows, { rules: this.#options.rules })) {
      if ("message" in found) {
        this.problems.push({ ...place, ...found });
      } else {
        this.#names.add(found.name);
        this.#games++;
        yield found;
      }
      this.#checkLimits();
      if (this.#found % PROGRESS_EVERY === 0) {
        this.#terminal.progress(`Reading… ${this.#games.toLocaleString("en")} games`);
      }
    }
  }

  #checkLimits(): void {
    if (this.#games > LIMITS.games) throw new BadInput(overLimit("games"));
    if (this.#names.size > LIMITS.names) throw new BadInput(overLimit("names"));
    const [first] = this.problems;
    if (first && this.problems.length > LIMITS.problems) {
      const example = `The first is in row ${first.row}: ${first.message}`;
      throw new BadInput(`${overLimit("problems")} ${example}`);
    }
  }
}

function overLimit(what: keyof typeof LIMITS): string {
  return `There are over ${LIMITS[what].toLocaleString("en")} ${what}, which is the limit.`;
}
