import { readFileSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "../../..");

export const LIBRARIES = ["packages/bowling", "packages/dnd", "packages/characters"] as const;
export const CLI = "apps/cli";
export const PUBLIC_PACKAGES = [...LIBRARIES, CLI] as const;

export type Library = (typeof LIBRARIES)[number];
export type PublicPackage = (typeof PUBLIC_PACKAGES)[number];

export interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly bin?: Readonly<Record<string, string>>;
  readonly exports?: Readonly<Record<string, string | { readonly types: string }>>;
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as Manifest;
}

/** What users can import from a package, and where its types are. */
export function entriesOf(folder: string): { specifier: string; types: string }[] {
  const { name, exports = {} } = readManifest(folder);
  return Object.entries(exports).flatMap(([path, target]) =>
    typeof target === "string"
      ? []
      : { specifier: name + path.slice(1), types: join(folder, target.types) },
  );
}
