// Most rolls are as simple as `1d20+5` or `4d6kh3`. Such a text is legal and canonical already, and
// skipping the parser and the formatter saves much of the time of its roll.
import type { Settings } from "../options.ts";
import type { Parsed } from "./parse.ts";
import { binary, keep, type DiceTerm, type Keep } from "./tree.ts";

const EVERYDAY = /^(([1-9]\d{0,3})d([1-9]\d{0,3})(?:(k[hl])([1-9]))?)(?:([+-])([1-9]\d{0,3}))?$/;

export function parseEveryday(text: string, { draws }: Settings): Parsed | undefined {
  const [, notation, count, sides, keyword, kept, sign, bonus] = EVERYDAY.exec(text) ?? [];
  if (!notation || Number(count) > draws) return undefined;
  const term: DiceTerm = {
    kind: "dice",
    count: Number(count),
    sides: Number(sides),
    modifiers: keyword ? [keep(keyword as Keep["keyword"], Number(kept))] : [],
    success: null,
    failure: null,
    label: null,
    position: 0,
    notation,
  };
  const tree = sign ? binary(sign as "+" | "-", term, Number(bonus), notation.length) : term;
  return { tree, notation: text, comment: null };
}
