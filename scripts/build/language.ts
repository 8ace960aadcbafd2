import { find } from "../files.ts";
import { mergeFiles, type Mapping } from "./merge.ts";

export function readEnglish(): Mapping {
  return mergeFiles(find("lang/en/**/*.json"));
}
