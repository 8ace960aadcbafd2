import { ENGINE } from "./engine/index.ts";
import { registerDocuments, startPlay } from "./foundry/index.ts";
import { installRules } from "./foundry/system.ts";
import { CASTLEMOURN } from "./rulesets/castlemourn/index.ts";
import { GLORANTHA } from "./rulesets/glorantha/index.ts";
import { GUILDSMEN } from "./rulesets/guildsmen/index.ts";
import { HEROQUEST } from "./rulesets/heroquest/index.ts";
import { LEVAR } from "./rulesets/levar/index.ts";
import { registerInterface } from "./ui/index.ts";

installRules([...ENGINE, ...GLORANTHA, ...HEROQUEST, ...GUILDSMEN, ...LEVAR, ...CASTLEMOURN]);

Hooks.once("init", () => {
  registerDocuments();
  registerInterface();
});

Hooks.once("ready", startPlay);
