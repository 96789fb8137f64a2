import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses, so that the build works under any sub-path.
  base: "./",
  build: { license: { fileName: "third-party-notices.txt" } },
});
