import ts from "typescript";

const CLAIM = /^[ \t]*\/\/ (=>|throws) (.+)$/m;
const ANY_CLAIM = /\/\/ *(=>|throws )/g;

/**
 * Turns what an example's comments claim into calls of `claims`:
 * `a; // => 1`, `a; // => 1.23…` and `a; // throws some-code`.
 */
export function withClaimsChecked(code: string): string {
  const edits: { start: number; end: number; text: string }[] = [];
  const file = ts.createSourceFile("example.ts", code, ts.ScriptTarget.Latest, true);

  function visit(node: ts.Node): void {
    ts.forEachChild(node, visit);
    if (!ts.isExpressionStatement(node)) return;
    const [restOfLine = ""] = code.slice(node.end).split("\n", 1);
    const [, kind, claimed] = CLAIM.exec(restOfLine) ?? [];
    if (claimed === undefined) return;
    const text = check(node.expression.getText(), kind === "throws", claimed.trim());
    edits.push({ start: node.getStart(), end: node.end, text });
  }
  visit(file);

  if (edits.length !== (code.match(ANY_CLAIM) ?? []).length) {
    throw new Error(`A claim must follow an expression statement on its last line:\n${code}`);
  }
  return edits.reduceRight(
    (result, { start, end, text }) => result.slice(0, start) + text + result.slice(end),
    code,
  );
}

function check(expression: string, throws: boolean, claimed: string): string {
  if (throws) return `claims.throws(() => (${expression}), ${JSON.stringify(claimed)});`;
  const [, start] = /^"?(.*)…"?$/.exec(claimed) ?? [];
  return start === undefined
    ? `claims.equals((${expression}), (${claimed}));`
    : `claims.startsWith((${expression}), ${JSON.stringify(start)});`;
}
