import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^[^\0]*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

/**
 * Writes the licence of every package that ends up in a bundle, as those licences ask.
 * @returns {import("tsdown").Rolldown.Plugin}
 */
export function notices() {
  return {
    name: "notices",
    generateBundle(_, bundle) {
      const folders = Object.values(bundle)
        .flatMap((file) => (file.type === "chunk" ? file.moduleIds : []))
        .flatMap((id) => PACKAGE_FOLDER.exec(id)?.[0] ?? []);
      const source = [...new Set(folders)].map(noticeOf).sort().join("\n\n");
      this.emitFile({ type: "asset", fileName: "THIRD-PARTY-NOTICES.txt", source });
    },
  };
}

/** @param {string} folder */
function noticeOf(folder) {
  const name = folder.replaceAll("\\", "/").split("/node_modules/").at(-1) ?? folder;
  const files = readdirSync(folder).filter((file) => /^(licen[sc]e|notice|copying)/i.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file.`);
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`===== ${name} =====`, ...texts].join("\n\n");
}
