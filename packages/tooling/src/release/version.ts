// Runs before `changeset version`, so that releasing a library releases the CLI too.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import readChangesets from "@changesets/read";
import { ROOT } from "../workspace.ts";
import { cliChangeset } from "./cli-changeset.ts";

for (const changeset of await readChangesets(ROOT)) {
  const text = cliChangeset(changeset);
  if (text !== undefined) writeFileSync(join(ROOT, ".changeset", `${changeset.id}-cli.md`), text);
}
