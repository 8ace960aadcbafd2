import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";

/** Runs in the page: the least of a system that uses each part of the stage. It notes the hooks that it hears. */
function system() {
  window.heard = [];
  for (const hook of ["init", "i18nInit", "setup", "canvasReady", "ready"]) {
    Hooks.once(hook, () => window.heard.push(`${hook}${"user" in game ? " with a user" : ""}`));
  }
  const { fields } = foundry.data;
  class Hero extends foundry.abstract.TypeDataModel {
    static defineSchema() {
      const points = () => new fields.NumberField({ required: true, nullable: false, initial: 10 });
      return { hp: new fields.SchemaField({ value: points(), max: points() }) };
    }
  }
  class Sheet extends foundry.applications.api.HandlebarsApplicationMixin(foundry.applications.sheets.ActorSheetV2) {
    static DEFAULT_OPTIONS = { position: { width: 300, height: 200, left: 700, top: 500 } };
    static PARTS = { body: { template: "systems/props/sheet.hbs" } };
  }
  Hooks.once("init", () => {
    CONFIG.Actor.dataModels.hero = Hero;
    CONFIG.time.roundTime = 12;
    foundry.applications.apps.DocumentSheetConfig.registerSheet(Actor, "props", Sheet, { makeDefault: true });
    const choices = { calm: "Calm", wild: "Wild" };
    const setting = { name: "Weather", scope: "world", config: true, type: String, choices, default: "calm" };
    game.settings.register("props", "weather", setting);
  });
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    const onChange = () => ChatMessage.create({ content: "Ding" });
    tokens.tools.bell = { name: "bell", title: "Ring", icon: "fa-solid fa-bell", order: 9, button: true, onChange };
  });
  Hooks.on("getChatMessageContextOptions", (_, entries) => {
    entries.push({
      label: "Answer",
      onClick: (_, row) => game.messages.get(row.dataset.messageId).update({ content: "Dong" }),
    });
  });
}

const PACKS = {
  heroes: ["Actor", { _key: "!actors!hero000000000000", _id: "hero000000000000", name: "Bree", type: "hero" }],
  gear: ["Item", { _key: "!items!rope000000000000", _id: "rope000000000000", name: "Rope", type: "gear" }],
  lore: [
    "JournalEntry",
    {
      _key: "!journal!tale000000000000",
      _id: "tale000000000000",
      name: "Tale",
      pages: [
        {
          _key: "!journal.pages!tale000000000000.page000000000000",
          _id: "page000000000000",
          name: "Start",
          type: "text",
          text: { content: "<p>Once there was a rope.</p>" },
        },
      ],
    },
  ],
};

export async function buildPropsSystem(dist) {
  const manifest = {
    id: "props",
    title: "Props",
    version: "1.0.0",
    esmodules: ["props.js"],
    styles: [{ src: "props.css" }],
    languages: [{ lang: "en", path: "en.json" }],
    documentTypes: { Actor: { hero: {} }, Item: { gear: {} } },
    grid: { distance: 2, units: "m" },
    initiative: "1d10",
    primaryTokenAttribute: "hp",
    packs: Object.entries(PACKS).map(([name, [type]]) => ({ name, label: name, type, path: `packs/${name}` })),
  };
  const files = {
    "system.json": JSON.stringify(manifest),
    "props.js": `(${system})();`,
    "props.css": ".belongings { min-height: 100px; }",
    "en.json": JSON.stringify({ TYPES: { Actor: { hero: "Hero" }, Item: { gear: "Gear" } } }),
    "sheet.hbs": `<ul class="belongings">{{#each document.items.contents}}<li class="draggable" data-item-id="{{id}}">{{name}}</li>{{/each}}</ul>`,
  };
  for (const [name, [, entry]] of Object.entries(PACKS)) {
    await mkdir(join(dist, "sources", name), { recursive: true });
    await writeFile(join(dist, "sources", name, "entry.json"), JSON.stringify(entry));
    await compilePack(join(dist, "sources", name), join(dist, "packs", name));
  }
  for (const [name, text] of Object.entries(files)) await writeFile(join(dist, name), text);
  return dist;
}
