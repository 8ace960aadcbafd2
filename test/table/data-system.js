import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";

/** Runs in the tab as the toy system's module. */
function register() {
  const { fields } = foundry.data;
  window.seen = [];

  class Hero extends foundry.abstract.TypeDataModel {
    static defineSchema() {
      return {
        might: new fields.NumberField({ required: true, nullable: false, initial: 10, max: 20 }),
        story: new fields.HTMLField(),
        notes: new fields.HTMLField(),
      };
    }

    prepareBaseData() {
      this.bonus = {};
    }

    prepareDerivedData() {
      this.lift = this.might * 2;
    }
  }

  class Fight extends Combat {
    async _onEndRound({ round }) {
      window.seen.push(`end ${round}`);
    }

    async _onStartTurn({ name }, { round }) {
      window.seen.push(`${name} ${round}`);
    }
  }

  Hooks.once("init", () => {
    CONFIG.Actor.dataModels.hero = Hero;
    CONFIG.Combat.documentClass = Fight;
    CONFIG.time.roundTime = 12;
  });
}

const manifest = {
  id: "toy",
  title: "Toy",
  version: "1.0.0",
  socket: true,
  esmodules: ["toy.js"],
  styles: [],
  languages: [{ lang: "en", name: "English", path: "en.json" }],
  documentTypes: { Actor: { hero: { htmlFields: ["story"] } }, Item: { gear: {} } },
  packs: [{ name: "heroes", label: "Heroes", type: "Actor", path: "packs/heroes", system: "toy" }],
};

const rope = {
  _id: "rope000000000000",
  _key: "!actors.items!hero000000000000.rope000000000000",
  name: "Rope",
  type: "gear",
};
const hero = { _id: "hero000000000000", _key: "!actors!hero000000000000", name: "Ann", type: "hero", items: [rope] };

/** Builds a system of a few lines, so that the table is tested apart from the real one. */
export async function buildToySystem(dist) {
  await mkdir(join(dist, "source"), { recursive: true });
  const files = {
    "system.json": manifest,
    "en.json": { TYPES: { Actor: { hero: "Hero" }, Item: { gear: "Gear" } } },
    "source/hero.json": hero,
  };
  for (const [name, data] of Object.entries(files)) await writeFile(join(dist, name), JSON.stringify(data));
  await writeFile(join(dist, "toy.js"), `(${register})();`);
  await compilePack(join(dist, "source"), join(dist, "packs/heroes"));
  return dist;
}
