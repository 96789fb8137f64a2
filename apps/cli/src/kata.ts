#!/usr/bin/env node
import { processTerminal } from "./core/terminal.ts";
import { main } from "./main.ts";

void main(process.argv.slice(2), processTerminal()).then((exitCode) => {
  process.exitCode = exitCode;
});
