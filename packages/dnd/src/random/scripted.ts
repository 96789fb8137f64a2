import { checkRange, refuse } from "../checks.ts";
import { DndError } from "../error.ts";
import { checkSides, type Rng } from "./rng.ts";

/**
 * Plays back faces in order: for tests, and for dice thrown on a real table. For a die with
 * listed faces, give the place in the list, from 1.
 *
 * @example
 * ```ts
 * roll("4d6kh3", { rng: scripted([5, 3, 1, 6]) }).total; // => 14
 * roll("2d6", { rng: scripted([5]) }); // throws invalid-argument
 * ```
 */
export function scripted(faces: readonly number[]): Rng {
  if (!Array.isArray(faces)) refuse("The faces", "an array", faces);
  const script = Array.from(faces, (face, at) => checkRange(`Face ${at + 1}`, face, 1));
  let used = 0;
  return {
    die(sides) {
      checkSides(sides);
      if (used === script.length) {
        throw new DndError("invalid-argument", `More faces are needed than the ${used} given.`);
      }
      const face = checkRange(`Face ${used + 1}, of a d${sides},`, script[used], 1, sides);
      used++;
      return face;
    },
  };
}
