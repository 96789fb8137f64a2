import { expect, test } from "vitest";
import { nameKey } from "./names.ts";

test("characters that cannot be seen make no other bowler", () => {
  const names = ["Zoë", "Zoë\0", "Zo\u00adë", "\u200eZoë", "Zoë\u200b", "Zoe"];
  expect(names.filter((name) => nameKey(name) !== nameKey("Zoë"))).toEqual(["Zoe"]);
});
