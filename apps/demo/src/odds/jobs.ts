// Everything that may take long. It runs in a worker, and takes and gives plain data.
import { attackOdds, luck, odds, type AttackOptions, type Dialect, type Scores } from "@kata/dnd";
import { attempt, type Attempt, type Fault } from "../ui/attempt.ts";
import { comparisonOf, type Comparison } from "./comparison.ts";

interface Inputs {
  compare: { notations: readonly string[]; dialect: Dialect };
  attack: AttackOptions;
  luck: { scores: Scores; notation: string };
}

interface Outputs {
  compare: { comparison: Comparison; faults: readonly (Fault | undefined)[] };
  attack: Attempt<{ hitChance: number; criticalChance: number; mean: number; damage: Comparison }>;
  luck: Attempt<number>;
}

export type Job = keyof Inputs;
export type Input<Name extends Job> = Inputs[Name];
export type Output<Name extends Job> = Outputs[Name];

const JOBS: { [Name in Job]: (input: Input<Name>) => Output<Name> } = {
  compare({ notations, dialect }) {
    const attempts = notations.map((notation) =>
      notation.trim() === "" ? undefined : attempt(() => odds(notation, { dialect })),
    );
    const entries = notations.flatMap((notation, slot) => {
      const value = attempts[slot]?.value;
      return value ? { slot, notation, odds: value } : [];
    });
    return { comparison: comparisonOf(entries), faults: attempts.map((each) => each?.fault) };
  },
  attack: (options) =>
    attempt(() => {
      const { hitChance, criticalChance, damage } = attackOdds(options);
      const comparison = comparisonOf([{ slot: 0, notation: "Damage", odds: damage }]);
      return { hitChance, criticalChance, mean: damage.mean, damage: comparison };
    }),
  luck: ({ scores, notation }) => attempt(() => luck(scores, notation)),
};

export function run<Name extends Job>(job: Name, input: Input<Name>): Output<Name> {
  return JOBS[job](input);
}
