// Writes the API report of each library's entries. With --check, fails if one is stale.
import { basename, join } from "node:path";
import { Extractor, ExtractorConfig, ExtractorLogLevel } from "@microsoft/api-extractor";
import { scratchFolder } from "./shell.ts";
import { entriesOf, LIBRARIES, ROOT } from "./workspace.ts";

const isCheck = process.argv.includes("--check");

for (const folder of LIBRARIES.map((library) => join(ROOT, library))) {
  for (const { specifier, types } of entriesOf(folder)) {
    const config = configFor(folder, basename(specifier), types);
    const { succeeded } = Extractor.invoke(config, {
      localBuild: !isCheck,
      printApiReportDiff: true,
    });
    console.log(`${specifier}: ${succeeded ? "up to date" : "see above, and run `npm run api`"}`);
    if (!succeeded) process.exitCode = 1;
  }
}

function configFor(folder: string, name: string, types: string): ExtractorConfig {
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(folder, "package.json"),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: types,
      newlineKind: "lf",
      compiler: {
        overrideTsconfig: {
          compilerOptions: { strict: true, module: "nodenext", target: "es2023", types: [] },
          files: [types],
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: join(folder, "docs"),
        reportTempFolder: scratchFolder(),
        includeForgottenExports: true,
      },
      messages: {
        compilerMessageReporting: { default: { logLevel: ExtractorLogLevel.Error } },
        extractorMessageReporting: { default: { logLevel: ExtractorLogLevel.None } },
      },
    },
  });
}
