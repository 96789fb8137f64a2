import fc from "fast-check";
import { expect, test } from "vitest";
import { settingsOf } from "../options.ts";
import { DIALECTS, roll, seeded } from "../index.ts";
import { parseEveryday } from "./everyday.ts";
import { attempt } from "../../test/refusal.ts";

test("the short cut rolls just as the parser does", () => {
  const texts = fc.stringMatching(/^[0-9]{1,2}d[0-9]{1,5}(k[hl][0-9]{1,2})?([+-][0-9]{1,5})?$/);
  const property = fc.property(
    texts,
    fc.constantFrom(...DIALECTS),
    fc.nat(99),
    (text, dialect, draws) => {
      const rolled = (written: string) =>
        attempt(() => roll(written, { dialect, limits: { draws }, rng: seeded(1) }));
      // A space sends any text through the parser.
      expect(rolled(text)).toEqual(rolled(`${text} `));
    },
  );
  fc.assert(property, { numRuns: 1000 });
});

test("it is taken for everyday rolls alone", () => {
  const isTaken = (text: string) => parseEveryday(text, settingsOf(undefined)) !== undefined;
  const [everyday, others] = [
    ["1d20+5", "4d6kh3", "100d6"],
    ["d20", "01d6", "1d0", "1d6+1\n", "1d6!", " 1d6"],
  ];
  expect([...everyday, ...others].filter(isTaken)).toEqual(everyday);
});
