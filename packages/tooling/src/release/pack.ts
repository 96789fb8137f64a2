// Writes a tarball of each public package to dist/.
import { join } from "node:path";
import { PUBLIC_PACKAGES, ROOT } from "../workspace.ts";
import { pack } from "./tarball.ts";

for (const folder of PUBLIC_PACKAGES) console.log(await pack(folder, join(ROOT, "dist")));
