import { expect, test } from "vitest";
import { refusal } from "../../test/refusal.ts";
import { roll, scripted } from "../index.ts";

test("it plays back its own copy of the faces", () => {
  const faces = [5, 3];
  const rng = scripted(faces);
  faces.fill(1);
  expect([rng.die(6), rng.die(6)]).toEqual([5, 3]);
});

test.each([
  [[5], "More faces are needed than the 1 given."],
  [[5, 7], "Face 2, of a d6, must be from 1 to 6, not 7."],
  [[5, 0], "Face 2 must be from 1 up, not 0."],
  [[1.5], "Face 1 must be a whole number, not 1.5."],
  ["53", 'The faces must be an array, not "53".'],
])("%j will not do for 2d6", (faces, message) => {
  const error = refusal(() => roll("2d6", { rng: scripted(faces as never) }));
  expect(error).toMatchObject({ code: "invalid-argument", message });
});
