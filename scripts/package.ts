import { join } from "node:path";
import { releaseFiles } from "./build/release.ts";
import { buildSystem } from "./build/system.ts";
import { command } from "./command.ts";
import { mirror } from "./files.ts";
import { DIST, ROOT } from "./paths.ts";

await command(async () => {
  const address = process.argv[2];
  await buildSystem();
  const files = releaseFiles(DIST, address);
  mirror(join(ROOT, "release"), files);
  for (const name of Object.keys(files)) console.log(`Wrote release/${name}`);
  if (!address) console.log("For Foundry to install it by URL, say where it will be: npm run package -- ADDRESS");
});
