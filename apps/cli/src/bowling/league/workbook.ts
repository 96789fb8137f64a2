import type { Cell } from "@kata/bowling/league";
import { unzipSync, zipSync } from "fflate";
import readExcelFile from "read-excel-file/universal";
import { BadInput } from "../../core/errors.ts";
import { cellCountOf, withOddCellsAsText } from "./worksheet-xml.ts";

// A workbook is read whole, and these keep that within a heap of 1 GB.
const MOST_UNPACKED_MEGABYTES = 200;
const MOST_CELLS = 20_000_000;

const WORKSHEET = /^xl\/worksheets\/[^/]+\.xml$/;

export interface Worksheet {
  readonly name: string;
  /** Missing for a sheet that holds only a chart. */
  readonly rows: readonly (readonly Cell[])[] | undefined;
}

export async function worksheetsOf(bytes: Buffer): Promise<Worksheet[]> {
  try {
    const sheets = await readExcelFile(prepared(bytes));
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data }));
  } catch (error) {
    if (error instanceof BadInput) throw error;
    const message = "This is not an xlsx workbook, or it is damaged. Save it again as xlsx or CSV.";
    throw new BadInput(message, { cause: error });
  }
}

/** The workbook, once it is known to fit in memory, and with no cell that would be lost. */
function prepared(bytes: Buffer): Uint8Array {
  const parts = unpack(bytes);
  let cells = 0;
  let isChanged = false;
  for (const [path, xml] of Object.entries(parts).filter(([path]) => WORKSHEET.test(path))) {
    cells += cellCountOf(xml);
    parts[path] = withOddCellsAsText(xml);
    isChanged ||= parts[path] !== xml;
  }
  if (cells > MOST_CELLS) throw tooLarge(`spans over ${MOST_CELLS.toLocaleString("en")} cells`);
  return isChanged ? zipSync(parts, { level: 0 }) : bytes;
}

function unpack(bytes: Buffer): Record<string, Uint8Array> {
  let size = 0;
  return unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      size += originalSize;
      if (size <= MOST_UNPACKED_MEGABYTES * 1e6) return true;
      throw tooLarge(`unpacks to over ${MOST_UNPACKED_MEGABYTES} MB`);
    },
  });
}

function tooLarge(how: string): BadInput {
  return new BadInput(`This workbook ${how}, which is the limit. Save its scores as CSV.`);
}
