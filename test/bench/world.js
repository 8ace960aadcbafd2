import { readEntry } from "../../scripts/packs/read.ts";
import { act, seat } from "../browser/support/play.js";

/** A world of so many actors, each with five spells of its own running and two cards, and one character with 200 items. */
export async function crowdedWorld(gm, actors) {
  const [hero] = await seat(gm, "characters/eunike", { owner: "player1", at: [[0, 1]] });
  const [rich] = await seat(gm, "characters/eunike", { at: [[0, 3]] });
  const raiders = await seat(gm, "foes/raider", {
    at: Array.from({ length: 20 }, (_, index) => [1 + (index % 2), index >> 1]),
  });
  const { card } = await act(gm, "glorantha.cast", { actor: hero.actor, spell: "protection" });
  await gm.evaluate(
    async ({ actors, raider, hero, rich, card }) => {
      const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
      const copy = ({ _id, ...data }) => structuredClone(data);
      const items = fromUuidSync(rich).items.map((item) => copy(item.toObject()));
      await fromUuidSync(rich).createEmbeddedDocuments(
        "Item",
        times(200 - items.length, (index) => items[index % items.length]),
      );
      const spell = fromUuidSync(hero).effects.contents[0].toObject();
      const running = (index, caster) =>
        foundry.utils.mergeObject(copy(spell), {
          system: { caster, cast: { caster }, identifier: `spell-${index % 5}`, endsAt: 86_400 + index * 600 },
        });
      const message = fromUuidSync(card).toObject();
      for (let made = 0; made < actors; made += 100) {
        await Actor.implementation.createDocuments(
          times(100, (index) => {
            const _id = foundry.utils.randomID();
            return {
              ...copy(raider),
              _id,
              effects: times(5, (each) => running((made + index) * 5 + each, `Actor.${_id}`)),
            };
          }),
          { keepId: true },
        );
        await ChatMessage.implementation.createDocuments(
          times(200, () => foundry.utils.mergeObject(copy(message), { system: { undone: true } })),
        );
      }
    },
    { actors, raider: readEntry("foes/raider"), hero: hero.actor, rich: rich.actor, card },
  );
  await act(gm, "undo", { card });
  return { hero, rich, raiders };
}

export function writeUps(count) {
  const spell = (index) =>
    `Spell of the ${index.toString(36)} wind\n\nPower Level ${1 + (index % 4)}, Temporal, Touch\n\n${"It does a useful thing. ".repeat(12)}\n`;
  return Array.from({ length: count }, (_, index) => spell(index)).join("\n");
}
