import fc from "fast-check";

const text = (...parts: (string | fc.Arbitrary<string | number>)[]) =>
  fc
    .tuple(...parts.map((part) => (typeof part === "string" ? fc.constant(part) : part)))
    .map((values) => values.join(""));
const oneOf = (...words: string[]) => fc.constantFrom(...words);
const run = (item: fc.Arbitrary<string>, minLength: number, maxLength: number, joint = "") =>
  fc.array(item, { minLength, maxLength }).map((items) => items.join(joint));
const upTo = (max: number, min = 0) => fc.integer({ min, max });

const comparator = oneOf("=", "<", "<=", ">", ">=");
const condition = oneOf("1", "2", "<2", ">=2", ">2", "<=1");
const keep = text(oneOf("kh", "kl", "dh", "dl", "k"), oneOf("", "0", "1", "2", "3"));
const finite = fc.oneof(keep, keep, text("ro", condition), text(oneOf("min", "max"), upTo(3)));
const endless = fc.oneof(
  text("rr", condition),
  text(oneOf("!", "!!", "!p"), oneOf("", "", "1", ">=3")),
);

function expressions(modifier: fc.Arbitrary<string>) {
  const term = text(
    oneOf("", "0", "1", "2", "2", "3", "3", "4", "(1d2)", "(1d3-1)"),
    "d",
    oneOf("2", "3", "3", "4", "F", "{1,1,2}", "{-2,1,40}", "(1d2+1)"),
    run(modifier, 0, 3),
    fc.oneof(oneOf(""), oneOf("", "[fire]"), text("cs", condition, oneOf("", "f1", "f<=2"))),
  );
  return fc.letrec<{ atom: string; sum: string; whole: string }>((tie) => ({
    atom: fc.oneof(
      { maxDepth: 2, depthIdentifier: "atom" },
      { arbitrary: term, weight: 8 },
      oneOf("0", "2", "7", "@str"),
      text("-", tie("atom")),
      text(oneOf("(", "abs("), tie("whole"), ")"),
      text(oneOf("min(", "max("), run(tie("atom"), 1, 3, ", "), ")"),
      text(oneOf("floor(", "ceil(", "round("), tie("atom"), "/", oneOf("2", "-3", "1d2"), ")"),
      text("{", run(tie("atom"), 2, 4, ","), "}", run(keep, 1, 2)),
    ),
    sum: text(tie("atom"), run(text(oneOf("+", " - ", "*", " / "), tie("atom")), 0, 1)),
    whole: text(tie("sum"), fc.oneof(oneOf(""), oneOf(""), text(" ", comparator, tie("atom")))),
  })).whole;
}

/** Mostly legal notation. Every roll of it ends within a known number of draws. */
export const finiteNotation = expressions(finite);

/** The same, with explosions and rerolls that can go on for ever. */
export const endlessNotation = expressions(fc.oneof(finite, endless));

const PIECES = [
  ..."0 1 2 6 20 100 99999 9007199254740991 d d d 1d20 4d6 % F k kh kl dh dl r ro rr ! !! !p".split(
    " ",
  ),
  ..."x cs f min max abs floor round adv dis + - * / × − ( ) { } , [ ] < > = # @ @str é 🎲".split(
    " ",
  ),
  ...[" ", " ", "\n", "\0", "İ", "\ud800"],
];

/** Scraps of notation in any order, notation with a scrap dropped in, or anything at all. */
export const anyText = fc.oneof(
  run(oneOf(...PIECES), 0, 10),
  fc.tuple(endlessNotation, fc.nat(), upTo(2), oneOf(...PIECES)).map(([whole, at, cut, piece]) => {
    const start = at % (whole.length + 1);
    return whole.slice(0, start) + piece + whole.slice(start + cut);
  }),
  fc.string({ unit: "binary" }),
);

export const variables = { str: -3 };
