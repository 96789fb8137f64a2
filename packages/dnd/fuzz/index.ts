// A million texts, each parsed, rolled and given odds. Set SEED to try others.
import { DIALECTS } from "@kata/dnd";
import fc from "fast-check";
import { checkAnyText } from "../test/any-text.ts";
import { anyText } from "../test/notations.ts";

const RUNS = 1_000_000;

let slowest = { text: "", time: 0 };
const property = fc.property(anyText, fc.constantFrom(...DIALECTS), (text, dialect) => {
  const start = performance.now();
  checkAnyText(text, dialect);
  const time = performance.now() - start;
  if (time > slowest.time) slowest = { text, time };
});
fc.assert(property, { numRuns: RUNS, seed: Number(process.env.SEED ?? 1) });

console.log(
  `${RUNS} texts passed. The slowest took ${slowest.time.toFixed(0)} ms: ${JSON.stringify(slowest.text)}`,
);
