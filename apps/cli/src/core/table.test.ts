import { expect, test } from "vitest";
import { table } from "./table.ts";

test("wide scripts and colours keep the columns aligned", () => {
  expect(
    table([
      ["美咲", 5],
      ["\u001b[1mBo\u001b[0m", 100],
    ]),
  ).toEqual(["美咲    5", "\u001b[1mBo\u001b[0m    100"]);
});
