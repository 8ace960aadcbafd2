import { buildSystem } from "./build/system.ts";
import { buildTable } from "./build/table.ts";
import { command } from "./command.ts";

await Promise.all([command(buildSystem), command(buildTable)]);
