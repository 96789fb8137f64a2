import { expect, test } from "vitest";
import { toUtf8 } from "./encoding.ts";

const TEXT = "O’Neil,Zoë,Š";

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16LE", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["UTF-16BE", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
  ["Windows-1252", Buffer.from("O\x92Neil,Zo\xeb,\x8a", "latin1")],
])("%s", async (_, bytes) => expect(String(await toUtf8(bytes))).toBe(TEXT));

test("a stray NUL spoils no file", async () => {
  expect(String(await toUtf8(Buffer.from(`${TEXT}\0`)))).toBe(`${TEXT}\0`);
});

test("UTF-16 without a mark is refused, not garbled", async () => {
  await expect(toUtf8(Buffer.from(TEXT, "utf16le"))).rejects.toThrow("byte-order mark");
});
