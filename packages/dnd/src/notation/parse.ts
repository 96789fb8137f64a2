import { refuse } from "../checks.ts";
import { DndError, fail } from "../error.ts";
import { MAX_LENGTH } from "../limits.ts";
import type { Settings } from "../options.ts";
import { checkDraws } from "../rules/faces.ts";
import { SPELLINGS } from "./dialect.ts";
import { parseEveryday } from "./everyday.ts";
import { format } from "./format.ts";
import { Parser } from "./parser.ts";
import type { Expression } from "./tree.ts";

export interface Parsed {
  readonly tree: Expression;
  /** The canonical spelling. */
  readonly notation: string;
  readonly comment: string | null;
}

const MAX_REPAIRS = 50;

/** The one gate through which text becomes a tree. */
export function parse(notation: unknown, settings: Settings): Parsed {
  if (typeof notation !== "string") refuse("The notation", "a string", notation);
  const parsed = parseEveryday(notation, settings) ?? attempt(notation, settings);
  if (!(parsed instanceof DndError)) return parsed;

  // A text may hold several slips. Each suggestion reads them all one way, and must parse.
  const suggestions = parsed.suggestions.flatMap((first, reading) => {
    let text: string | undefined = first;
    for (let repairs = 0; text && repairs < MAX_REPAIRS; repairs++) {
      const next = attempt(text, settings);
      if (!(next instanceof DndError)) return text;
      text = next.suggestions[reading] ?? next.suggestions[0];
    }
    return [];
  });
  throw Object.assign(parsed, { suggestions: [...new Set(suggestions)] });
}

function attempt(text: string, settings: Settings): Parsed | DndError {
  try {
    if (text.length > MAX_LENGTH) {
      fail("limit", `a notation may have at most ${MAX_LENGTH} characters`, MAX_LENGTH);
    }
    const parser = new Parser(text, SPELLINGS[settings.dialect]);
    const tree = parser.expression();
    const comment = readComment(parser);
    // A text that plainly asks for too many dice is refused before any is thrown.
    let draws = 0;
    for (const { count, position } of parser.terms) {
      if (typeof count === "number") checkDraws((draws += count), settings, position);
    }
    return { tree, notation: format(tree), comment };
  } catch (error) {
    // Given a string, the parser throws nothing else.
    return error as DndError;
  }
}

/** All that may follow the expression. */
function readComment(parser: Parser): string | null {
  const { source, text, at } = parser;
  if (!parser.peek()) return null;
  const end = parser.lastEnd();
  if (end === at) parser.expected("an operator");
  if (parser.take("#")) return source.slice(at + 1).trim() || null;

  // After a space may come a forgotten +, a comment without its #, or the rest of a dice term.
  const rest = text.slice(at);
  const joint = /^[\d@(]/.test(rest) ? "+" : /^(?!min|max)[a-z]{3}/.test(rest) ? " # " : "";
  return parser.expected("an operator", parser.edit(end, at, joint));
}
