import { defineConfig } from "@playwright/test";
import { findChromium } from "./test/browser/chromium.ts";

export default defineConfig({
  testDir: "test/browser",
  testMatch: "*.spec.ts",
  reporter: "list",
  forbidOnly: true,
  // Guards against hangs, with room for a busy machine.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: { executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] },
  },
});
