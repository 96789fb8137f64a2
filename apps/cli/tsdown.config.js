import { notices } from "@kata/tooling/notices";
import { defineConfig } from "tsdown";

export default defineConfig({
  entry: ["src/kata.ts", "src/bowling_game.ts"],
  platform: "node",
  target: "node20",
  fixedExtension: false,
  // Everything is bundled, so that the one tarball works alone.
  deps: { onlyBundle: false },
  plugins: [notices()],
  dts: false,
  logLevel: "warn",
});
