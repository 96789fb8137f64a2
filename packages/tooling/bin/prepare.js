// `npm install git+…` runs this, and then packs the CLI that it built.
import { basename } from "node:path";
import { buildCli } from "./workspace.js";

// pnpm runs it after every install, and the build itself starts with such an install.
if (!basename(process.env.npm_execpath ?? "").includes("pnpm")) buildCli();
