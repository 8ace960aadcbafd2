import { HEROQUEST } from "../../../src/rulesets/heroquest/index.ts";
import { holdsFor } from "./holds.js";

holdsFor("heroquest", HEROQUEST);
