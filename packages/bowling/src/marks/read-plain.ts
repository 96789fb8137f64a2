import { Lane } from "../lane.ts";
import type { Roll } from "../roll.ts";
import type { RuleSet } from "../rules.ts";
import type { State } from "../scorer.ts";

/**
 * The fast path, for most texts: one space between frames, and no ball whose meaning depends on
 * the rest of the text. It gives what `readMarks` gives, or `null` to leave the text to it.
 */
export function readPlainMarks(text: string, rules: RuleSet): Lane | null {
  const lane = new Lane(rules);
  let { state } = lane;
  for (let at = 0; at < text.length; at++) {
    const roll = state.isOver ? null : rollAt(text, at, state);
    if (roll === null) return null;
    ({ state } = lane.bowl(roll));
    if (state.ball === 1 && ++at < text.length && text[at] !== " ") return null;
  }
  return lane;
}

const ZERO = "0".charCodeAt(0);

function rollAt(text: string, at: number, { ballAtRack, pinsLeft }: State): Roll | null {
  const digit = text.charCodeAt(at) - ZERO;
  if (digit >= 1 && digit <= 9) return digit <= pinsLeft ? digit : null;
  switch (text[at]) {
    case "X":
    case "x":
      return ballAtRack === 1 ? pinsLeft : null;
    case "/":
      return ballAtRack === 2 ? pinsLeft : null;
    case "-":
      return 0;
    case "0":
      return text[at - 1] === "1" ? null : 0;
    case "F":
      return "foul";
    default:
      return null;
  }
}
