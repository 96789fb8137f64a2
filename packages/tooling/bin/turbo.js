// Runs a turbo task, in a fresh clone too.
import { install, scriptArguments, turbo } from "./workspace.js";

install();
turbo(scriptArguments(), "inherit");
