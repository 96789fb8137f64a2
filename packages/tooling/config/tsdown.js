import { defineConfig } from "tsdown";

/**
 * One module out for each module in, so that a user's bundler can drop whole files.
 * @param {string[]} entry
 * @returns {import("tsdown").UserConfig}
 */
export function library(...entry) {
  return defineConfig({
    entry,
    platform: "neutral",
    target: "es2023",
    tsconfig: "tsconfig.source.json",
    unbundle: true,
    dts: true,
    logLevel: "warn",
  });
}
