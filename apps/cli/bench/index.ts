import { machine } from "@kata/tooling/bench";
import { benchLeague } from "./league.ts";
import { benchStartUp } from "./start-up.ts";

console.log(`@kata/cli, ${machine()}`);
benchStartUp();
benchLeague();
