import { GUILDSMEN } from "../../../src/rulesets/guildsmen/index.ts";
import { holdsFor } from "./holds.js";

holdsFor("guildsmen", GUILDSMEN);
