export { base as default } from "./config/vitest.js";
