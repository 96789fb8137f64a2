// Packs each public package, lints the tarball, installs it alone and runs its main job.
import assert from "node:assert/strict";
import { join } from "node:path";
import { scratchFolder, scratchProject, shell } from "../shell.ts";
import { CLI, PUBLIC_PACKAGES, ROOT } from "../workspace.ts";
import { runMainJob } from "./main-jobs.ts";
import { pack } from "./tarball.ts";

const BUILD = /^dist\/(?!.*\.test\.).*\.(c?js|d\.ts)$/;
const PAPERS = ["LICENSE", "README.md", "package.json"];
const NOTICES = "dist/THIRD-PARTY-NOTICES.txt";

const run = shell(ROOT);
const tool = (name: string): string => join(ROOT, "packages/tooling/node_modules/.bin", name);

for (const folder of PUBLIC_PACKAGES) {
  const tarball = await pack(folder, scratchFolder());

  const files = (await run("tar", "-tzf", tarball)).replace(/^package\//gm, "").split("\n");
  const expected = folder === CLI ? [...PAPERS, NOTICES] : PAPERS;
  assert.deepEqual(new Set(files.filter((file) => !BUILD.test(file))), new Set(expected));

  await run(tool("publint"), "--strict", tarball);
  // The CLI has nothing to import, and so no types.
  if (folder !== CLI)
    await run(tool("attw"), "--profile", "esm-only", "--no-definitely-typed", tarball);

  const project = scratchProject();
  await shell(project)("npm", "install", tarball);
  await runMainJob(folder, project);
  console.log(`${folder}: its tarball of ${files.length} files is clean, and works alone`);
}
