import { isUtf8 } from "node:buffer";
import { BadInput } from "../../core/errors.ts";

const BYTE_ORDER_MARK = Buffer.from("\ufeff");

/** Text as UTF-8 without a byte-order mark, from UTF-8, UTF-16 with a mark, or else Windows-1252. */
export async function toUtf8(bytes: Buffer): Promise<Buffer> {
  const start = bytes.toString("hex", 0, 2);
  const isUtf16 = start === "fffe" || start === "feff";
  const hasMark = BYTE_ORDER_MARK.equals(bytes.subarray(0, BYTE_ORDER_MARK.length));
  const body = hasMark ? bytes.subarray(BYTE_ORDER_MARK.length) : bytes;
  const text = isUtf8(body) ? body : await decode(body, isUtf16 ? "utf-16" : "windows-1252");
  if (isBinary(text)) {
    throw new BadInput(
      "This is neither xlsx nor text. Save it as xlsx or CSV; UTF-16 needs a byte-order mark.",
    );
  }
  return text;
}

/** A stray NUL may be in a name. Many are a sign of UTF-16, or of no text at all. */
function isBinary(text: Buffer): boolean {
  const start = text.subarray(0, 1000);
  return start.filter((byte) => byte === 0).length > start.length / 10;
}

async function decode(bytes: Buffer, encoding: string): Promise<Buffer> {
  // Node 20's TextDecoder reads Windows-1252 as Latin-1, and so loses ’, Š and €.
  const { default: iconv } = await import("iconv-lite");
  return Buffer.from(iconv.decode(bytes, encoding));
}
