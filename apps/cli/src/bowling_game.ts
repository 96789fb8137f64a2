#!/usr/bin/env node
// The original exercise: pin counts in, the score out, and "Error" for anything else.
import { BowlingError, score } from "@kata/bowling";
import { processTerminal } from "./core/terminal.ts";

const terminal = processTerminal();
// `Number` alone would take "", "0x5" and "1e1".
const rolls = process.argv.slice(2).map((word) => (/^\d+$/.test(word) ? Number(word) : NaN));

try {
  terminal.print(String(score(rolls)));
} catch (error) {
  if (!(error instanceof BowlingError)) throw error;
  terminal.tell("Error");
  process.exitCode = 1;
}
