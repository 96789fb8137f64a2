import { BowlingError } from "@kata/bowling";
import { standings, streamScores, type Entry, type Standing } from "@kata/bowling/league";
import { BadInput } from "../../core/errors.ts";
import type { Terminal } from "../../core/terminal.ts";
import { printable } from "../../core/text.ts";
import type { LeagueOptions } from "../commands.ts";
import { sheetsOf, type Sheet } from "./files.ts";

/** Games are added up as they come, but each name and each problem stays in memory. */
const MOST_KEPT = 200_000;
const PROGRESS_EVERY = 5_000;

export interface Place {
  readonly file: string;
  readonly sheet: string | null;
}

export interface FileProblem extends Place {
  readonly row: number;
  readonly message: string;
}

export interface Season {
  readonly bowlers: readonly Standing[];
  readonly problems: readonly FileProblem[];
  /** A workbook's sheets that are in no known layout, such as notes or last year's standings. */
  readonly skipped: readonly Place[];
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
        throw about({ file, sheet: null }, error);
      });
      opened.push([file, sheets]);
    }
    const bowlers = standings(reader.entries(opened), { base, percent, cap, allowNegative });
    return { bowlers, problems: reader.problems, skipped: reader.skipped };
  } finally {
    terminal.progress("");
  }
}

class SeasonReader {
  readonly problems: FileProblem[] = [];
  readonly skipped: Place[] = [];
  readonly #options: LeagueOptions;
  readonly #terminal: Terminal;
  readonly #names = new Set<string>();
  #games = 0;

  constructor(options: LeagueOptions, terminal: Terminal) {
    this.#options = options;
    this.#terminal = terminal;
  }

  *entries(files: readonly (readonly [string, readonly Sheet[]])[]): Generator<Entry> {
    for (const [file, sheets] of files) {
      const before = this.#games + this.problems.length;
      let unknownLayout: unknown;
      for (const { name, rows } of this.#chosen(file, sheets)) {
        const place = { file, sheet: name };
        try {
          yield* this.#entriesOf(rows, place);
        } catch (error) {
          if (!(error instanceof BowlingError && error.code === "syntax"))
            throw about(place, error);
          unknownLayout ??= about(place, error);
          this.skipped.push(place);
        }
      }
      if (unknownLayout instanceof Error && this.#games + this.problems.length === before)
        throw unknownLayout;
    }
  }

  #chosen(file: string, sheets: readonly Sheet[]): readonly Sheet[] {
    const wanted = this.#options.sheet?.toLowerCase();
    const chosen = sheets.filter(({ name }) => !wanted || !name || name.toLowerCase() === wanted);
    if (chosen.length > 0) return chosen;
    const names = sheets.map(({ name }) => JSON.stringify(name)).join(", ");
    throw about({ file, sheet: null }, new BadInput(`It has no such sheet, only ${names}.`));
  }

  *#entriesOf(rows: Sheet["rows"], place: Place): Generator<Entry> {
    for (const found of streamScores(rows, { rules: this.#options.rules })) {
      if ("message" in found) {
        this.problems.push({ ...place, ...found });
      } else {
        this.#names.add(found.name);
        this.#games++;
        yield found;
      }
      this.#checkLimits();
      if ((this.#games + this.problems.length) % PROGRESS_EVERY === 0) {
        this.#terminal.progress(`Reading… ${this.#games.toLocaleString("en")} games`);
      }
    }
  }

  #checkLimits(): void {
    const [first] = this.problems;
    if (this.#names.size > MOST_KEPT) {
      throw new BadInput(
        `There are over ${MOST_KEPT.toLocaleString("en")} names, which is the limit.`,
      );
    }
    if (first && this.problems.length > MOST_KEPT) {
      const limit = `There are over ${MOST_KEPT.toLocaleString("en")} problems, which is the limit.`;
      throw new BadInput(`${limit} The first is in row ${first.row}: ${first.message}`);
    }
  }
}

export function describePlace({ file, sheet }: Place): string {
  const source = file === "-" ? "standard input" : file;
  return printable(sheet === null ? source : `${source}, sheet "${sheet}"`);
}

/** The user's mistake, with the place put before it. Any other error stays as it is. */
function about(place: Place, error: unknown): unknown {
  if (!(error instanceof BadInput || error instanceof BowlingError)) return error;
  return new BadInput(`${describePlace(place)}: ${printable(error.message)}`, { cause: error });
}
