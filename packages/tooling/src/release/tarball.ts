import { join } from "node:path";
import { shell } from "../shell.ts";
import { readManifest, ROOT } from "../workspace.ts";

/** Packs a package as publishing would, and gives the tarball's path. */
export async function pack(folder: string, destination: string): Promise<string> {
  const { name, version } = readManifest(join(ROOT, folder));
  const tarball = join(destination, `${name.slice(1).replace("/", "-")}-${version}.tgz`);
  await shell(join(ROOT, folder))("pnpm", "pack", "--out", tarball);
  return tarball;
}
