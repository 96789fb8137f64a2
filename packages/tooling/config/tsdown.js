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
    // An inlined constant leaves a bare import behind, which bundlers warn of.
    inputOptions: { optimization: { inlineConst: false } },
    dts: true,
    logLevel: "warn",
  });
}
