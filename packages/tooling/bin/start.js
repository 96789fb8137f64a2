// `npm start -- …`: installs and builds what is stale, and then becomes `kata`.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildCli, ROOT, scriptArguments } from "./workspace.js";

buildCli();
// npm moves to the root, but file names are meant from where the user stands.
process.chdir(process.env.INIT_CWD ?? ROOT);
process.argv.splice(2, Infinity, ...scriptArguments());
await import(pathToFileURL(join(ROOT, "apps/cli/dist/kata.cjs")).href);
