import { BowlingError } from "@kata/bowling";
import { BadInput } from "../../core/errors.ts";
import { printable } from "../../core/text.ts";

export interface Place {
  readonly file: string;
  /** Its name in a workbook. Delimited text has none. */
  readonly sheet: string | null;
}

export function describePlace({ file, sheet }: Place): string {
  const source = file === "-" ? "standard input" : file;
  return printable(sheet === null ? source : `${source}, sheet "${sheet}"`);
}

/** The user's mistake, with the place put before it. Any other error stays as it is. */
export function placed(place: Place, error: unknown): unknown {
  if (!(error instanceof BadInput || error instanceof BowlingError)) return error;
  return new BadInput(`${describePlace(place)}: ${printable(error.message)}`, { cause: error });
}
