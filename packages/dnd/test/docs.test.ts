import { testDocs } from "@kata/tooling/docs";

testDocs(new URL("..", import.meta.url));
