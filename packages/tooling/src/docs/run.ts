import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { join } from "node:path";
import { format } from "node:util";
import { compileFunction } from "node:vm";
import ts from "typescript";
import { withClaimsChecked } from "./claims.ts";

const claims = {
  equals: (actual: unknown, claimed: unknown): void => assert.deepEqual(actual, claimed),
  startsWith: (actual: unknown, start: string): void =>
    assert.equal(String(actual).slice(0, start.length), start),
  throws: (act: () => unknown, code: string): void => assert.throws(act, { code }),
};

const STRICT: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.NodeNext,
  types: ["node"],
  skipLibCheck: true,
  noEmit: true,
};

/** Runs an example against the builds that `folder` can import, and gives what it printed. */
export function runExample(code: string, folder: string): string {
  const { outputText } = ts.transpileModule(withClaimsChecked(code), {
    compilerOptions: { target: ts.ScriptTarget.ES2023, module: ts.ModuleKind.CommonJS },
  });
  let printed = "";
  const scope = {
    claims,
    exports: {},
    require: createRequire(join(folder, "package.json")),
    console: { log: (...values: unknown[]): string => (printed += `${format(...values)}\n`) },
  };
  Reflect.apply(compileFunction(outputText, Object.keys(scope)), undefined, Object.values(scope));
  return printed;
}

/** What strict TypeScript says of these examples, given by name, were they files in `folder`. */
export function typeErrors(examples: ReadonlyMap<string, string>, folder: string): string[] {
  const files = new Map(
    [...examples].map(([name, code]) => [
      join(folder, `${name.replace(/\W/g, "-")}.mts`).replaceAll("\\", "/"),
      code,
    ]),
  );
  const host = ts.createCompilerHost(STRICT);
  host.readFile = (path): string | undefined => files.get(path) ?? ts.sys.readFile(path);
  host.getCurrentDirectory = (): string => folder;
  const program = ts.createProgram([...files.keys()], STRICT, host);
  return ts.getPreEmitDiagnostics(program).map((error) => ts.formatDiagnostic(error, host));
}
