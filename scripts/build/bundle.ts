import { build, type InlineConfig, type Rolldown } from "vite";
import type { Files } from "../files.ts";

/** Runs vite in memory. */
export async function bundle(config: InlineConfig): Promise<Files> {
  const result = await build({
    ...config,
    configFile: false,
    logLevel: "warn",
    build: { ...config.build, write: false, reportCompressedSize: false },
  });
  const outputs = ([result].flat() as Rolldown.RolldownOutput[]).flatMap(({ output }) => output);
  return Object.fromEntries(outputs.map((file) => [file.fileName, file.type === "chunk" ? file.code : file.source]));
}
