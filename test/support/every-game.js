import { isEqual } from "es-toolkit";
import { ENGINE } from "../../src/engine/index.ts";
import { kindIn } from "../../src/engine/kind.ts";
import { Rulebook } from "../../src/engine/rulebook.ts";
import { fill } from "../../src/engine/shape.ts";
import { CASTLEMOURN } from "../../src/rulesets/castlemourn/index.ts";
import { GLORANTHA } from "../../src/rulesets/glorantha/index.ts";
import { GUILDSMEN } from "../../src/rulesets/guildsmen/index.ts";
import { HEROQUEST } from "../../src/rulesets/heroquest/index.ts";
import { LEVAR } from "../../src/rulesets/levar/index.ts";

export const GAMES = {
  glorantha: GLORANTHA,
  heroquest: HEROQUEST,
  guildsmen: GUILDSMEN,
  levar: LEVAR,
  castlemourn: CASTLEMOURN,
};

export const BOOK = new Rulebook([...ENGINE, ...Object.values(GAMES).flat()]);

/** The fields of a document that do not hold their defaults, each as `<type>.<field>`. */
export function fieldsSetIn({ type, system }) {
  const kind = kindIn(BOOK, type);
  const defaults = Object.entries(kind ? fill(kind.shape) : {});
  return defaults
    .filter(([field, value]) => !isEqual(system[field] ?? value, value))
    .map(([field]) => `${type}.${field}`);
}
