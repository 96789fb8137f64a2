import { expect, test } from "vitest";
import { kata, kataJson } from "../../test/kata.ts";

test("talk greets by name, or by type", async () => {
  expect((await kata(["characters", "talk", "wizard", "Merlin"])).stdout).toBe(
    "HELLO! MY NAME IS MERLIN.\n",
  );
  expect(await kataJson(["characters", "talk", "Rogue"])).toMatchObject({
    greeting: "hello. my name is rogue.",
  });
});

test("an unknown type gets the valid ones", async () => {
  expect(await kata(["characters", "talk", "constructor"])).toMatchObject({
    status: 1,
    stdout: "",
    stderr:
      'error: "constructor" is not a type of character. Choose one of: character, wizard, rogue.\n',
  });
});

test.each([
  ["wizard:Merlin", "rogue:Vex: the Sly", ["Merlin", "Vex: the Sly"], "Vex: the Sly"],
  ["wizard", "rogue:", ["wizard", "rogue"], "rogue"],
  ["wizard:Al", "rogue:Al", ["Al 1", "Al 2"], "Al 2"],
  ["character", "CHARACTER", ["character 1", "character 2"], null],
])("%s duels %s", async (first, second, names, winner) => {
  expect(await kataJson(["characters", "duel", first, second])).toMatchObject({ names, winner });
});

test("a draw is called a draw", async () => {
  const { stdout } = await kata(["characters", "duel", "character", "character"]);
  expect(stdout).toContain("A draw after 50 turns.");
});

test.each([
  ["talk", "character", "\u001b[2JEve"],
  ["talk", "\u001b[2JEve"],
  ["duel", "rogue:\u001b[2JEve", "wizard"],
])("names stay text in %s", async (...args) => {
  const { stdout, stderr } = await kata(["characters", ...args]);
  expect(stdout + stderr).toContain("Eve");
  expect(stdout + stderr).not.toContain("\u001b");
});

test("the tournament ranks all three types", async () => {
  expect(await kataJson(["characters", "tournament"])).toMatchObject({
    ranking: [{ name: "rogue" }, { name: "character" }, { name: "wizard" }],
    results: { length: 6 },
  });
});
