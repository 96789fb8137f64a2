import { createReadStream } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { getSystemErrorMap } from "node:util";
import type { RulesOptions } from "@kata/bowling";
import type { Cell } from "@kata/bowling/league";
import { BadInput } from "../../core/errors.ts";
import { readInput } from "../../core/input.ts";
import type { Terminal } from "../../core/terminal.ts";
import { delimitedRows } from "./delimited.ts";
import { toUtf8 } from "./encoding.ts";

const MOST_MEGABYTES = 100;

// How a file starts.
const ZIP = "504b0304";
const OLD_OR_LOCKED_WORKBOOK = "d0cf11e0";

export interface Sheet {
  /** Its name in a workbook. Delimited text has none. */
  readonly name: string | null;
  readonly rows: Iterable<readonly Cell[]>;
}

/** The sheets in a file, or in standard input for `-`. Its content decides its kind, not its name. */
export async function sheetsOf(
  file: string,
  options: RulesOptions,
  terminal: Terminal,
): Promise<Sheet[]> {
  const bytes =
    file === "-" ? await readInput(terminal, MOST_MEGABYTES) : await bytesOf(file, terminal);
  const start = bytes.toString("hex", 0, 4);
  if (start === OLD_OR_LOCKED_WORKBOOK) {
    throw new BadInput("This is an xls file, or has a password. Save it as plain xlsx or CSV.");
  }
  if (start !== ZIP) return [{ name: null, rows: delimitedRows(await toUtf8(bytes), options) }];

  const { worksheetsOf } = await import("./workbook.ts");
  return (await worksheetsOf(bytes)).map(({ name, rows = [] }) => ({ name, rows }));
}

async function bytesOf(file: string, terminal: Terminal): Promise<Buffer> {
  const tooLarge = new BadInput(`This file is over the limit of ${MOST_MEGABYTES} MB.`);
  try {
    const about = await stat(file);
    if (about.size > MOST_MEGABYTES * 1e6) throw tooLarge;
    if (about.isFile()) return await readFile(file);
    // A pipe tells its size only by being read.
    return await readInput({ ...terminal, input: () => createReadStream(file) }, MOST_MEGABYTES);
  } catch (error) {
    if (error instanceof BadInput) throw tooLarge;
    const [, cause] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
    throw new BadInput(`This cannot be read: ${cause ?? "it is no file"}.`, { cause: error });
  }
}
