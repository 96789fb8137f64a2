export { average } from "./average.ts";
