import { buildTable } from "./build/table.ts";
import { command } from "./command.ts";

await command(buildTable);
