import { testDocs } from "@kata/tooling/docs";

const rootPages = ["README.md", "CONTRIBUTING.md"].map(
  (page) => new URL(`../../../${page}`, import.meta.url),
);

testDocs(new URL("..", import.meta.url), rootPages);
