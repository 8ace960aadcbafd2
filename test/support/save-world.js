// Saves a world with every type of document, from random play, for later releases to open: npx tsx test/support/save-world.js
import { mkdirSync, writeFileSync } from "node:fs";
import { ENGINE } from "../../src/engine/index.ts";
import { KINDS } from "../../src/engine/kind.ts";
import { formatOf } from "../../src/engine/migrations.ts";
import { asRefusal } from "../../src/engine/refusal.ts";
import { Rulebook } from "../../src/engine/rulebook.ts";
import { fill } from "../../src/engine/shape.ts";
import { Monkey } from "../rules/properties/monkey.js";

const GAMES = ["glorantha", "heroquest", "guildsmen", "levar", "castlemourn"];
const world = { Actor: [], ChatMessage: [] };
const kept = new Set();
const everyRule = [...ENGINE];
const isNew = ({ type }) => !kept.has(type) && kept.add(type);
let ids = 0;
const newId = () => `saved${String(++ids).padStart(11, "0")}`;

/** The document with those of its contents whose types are still wanted, or undefined if it adds no type. */
function sampled(game, { uuid, ...doc }) {
  const [items, effects] = [game.items(uuid), game.effects(uuid)].map((all) =>
    all.flatMap((each) => sampled(game, each) ?? []),
  );
  const contents = { ...(items.length && { items }), ...(effects.length && { effects }) };
  return isNew(doc) || items.length || effects.length ? { ...doc, ...contents, _id: newId() } : undefined;
}

for (const id of GAMES) {
  const rules = (await import(`../../src/rulesets/${id}/index.ts`))[id.toUpperCase()];
  everyRule.push(...rules);
  for (let seed = 1; seed <= 12; seed++) {
    const monkey = new Monkey(id, rules, seed);
    const { game } = monkey;
    for (let step = 0; step < 300; step++) {
      try {
        const move = monkey.choose();
        const card = move && (await game.act(move.action, move.input, { as: move.as, dice: monkey.upTo }));
        if (!card) continue;
        const { system } = game.doc(card);
        const saved = { _id: newId(), type: "card", author: "gamemaster000001", system };
        if (isNew({ type: `${id} card ${Math.sign(system.questions.length)}` })) world.ChatMessage.push(saved);
        world.Actor.push(...monkey.actors.flatMap((uuid) => sampled(game, game.doc(uuid)) ?? []));
      } catch (error) {
        asRefusal(error);
      }
    }
  }
}

// What play did not reach is saved with its defaults.
const book = new Rulebook(everyRule);
for (const { documentName, types, shape } of book.all(KINDS)) {
  for (const type of types.filter((each) => isNew({ type: each }))) {
    const doc = { _id: newId(), name: type, type, system: fill(shape) };
    const holder = world.Actor.find((actor) => actor.type.slice(0, 5) === type.slice(0, 5));
    const field = documentName === "Item" ? "items" : "effects";
    if (documentName === "Actor") world.Actor.push(doc);
    else holder[field] = [...(holder[field] ?? []), doc];
    console.log(`${type} has only its defaults.`);
  }
}

const format = formatOf(book);
const folder = new URL(`../fixtures/worlds/format-${format}/`, import.meta.url);
mkdirSync(folder, { recursive: true });
for (const [name, documents] of Object.entries({
  ...world,
  Setting: [{ _id: "spirit-and-rune.format", value: format }],
})) {
  writeFileSync(new URL(`${name}.json`, folder), `[\n${documents.map((doc) => JSON.stringify(doc)).join(",\n")}\n]\n`);
}
