import { readEntry } from "../../../scripts/packs/read.ts";
import { act, effectsOn, lastCard, saved, seat, showTab } from "../support/play.js";
import { openSheet } from "../support/stage.js";
import { expect, test } from "../support/table.js";

/** Places where Foundry is stricter, or does more, than plain data would suggest. */

const UPSTAIRS = "upstairs00000000";

async function duel(table) {
  const gm = await table.join("gm");
  const [eunike] = await seat(gm, "characters/eunike", { owner: "player1", at: [[0, 0]], items: [] });
  const [raider] = await seat(gm, "foes/raider", { at: [[3, 0]], items: [] });
  const item = await gm.evaluate(async () => {
    const spells = await game.packs.get("spirit-and-rune.spirit-spells").getDocuments();
    return spells.find(({ name }) => name === "Confuse").uuid;
  });
  await gm.evaluate(
    ([uuid, item]) =>
      fromUuid(item).then((spell) => fromUuidSync(uuid).sheet._onDropDocument(new DragEvent("drop"), spell)),
    [eunike.actor, item],
  );
  await table.idle();
  const confuse = async () => {
    await table.dice([30, 90]);
    return act(gm, "glorantha.cast", { actor: eunike.actor, spell: "confuse", targets: [raider.actor] });
  };
  return { gm, eunike, raider, confuse };
}

test("a variant's type is changed on the sheet", async ({ table }) => {
  const gm = await table.join("gm");
  const uuid = await gm.evaluate(async () => {
    const system = { runeEffect: { type: "heal", harmHealed: 3 } };
    const rune = await Item.implementation.create({ name: "Mend", type: "guildsmenRune", system });
    await rune.sheet.render({ force: true });
    return rune.uuid;
  });
  await gm.locator('select[data-path="system.runeEffect"]').selectOption("attack");
  await expect.poll(() => saved(gm, uuid, "system.runeEffect")).toEqual({ type: "attack" });
});

test("a secret in the notes is revealed by its button", async ({ table }) => {
  const gm = await table.join("gm");
  const notes = '<section class="secret" id="secret-oath"><p>Sworn to Orlanth</p></section>';
  const [eunike] = await seat(gm, "characters/eunike", { at: [[0, 0]], items: [], "system.notes": notes });
  const sheet = await openSheet(gm, eunike.token);
  await showTab(sheet, "Notes");
  await sheet.getByRole("button", { name: "Reveal" }).click();
  await expect.poll(() => saved(gm, eunike.actor, "system.notes")).toContain('class="secret revealed"');
});

test("a wall blocks a spell only on its own level", async ({ table }) => {
  const { gm, confuse } = await duel(table);
  const build = (levels) =>
    gm.evaluate(
      async (levels) => void (await canvas.scene.createEmbeddedDocuments("Wall", [{ c: [200, 0, 200, 100], levels }])),
      levels,
    );
  await build([UPSTAIRS]);
  expect(await confuse()).toMatchObject({ ok: true });
  await build([]);
  expect(await confuse()).toMatchObject({ code: "cast.outOfSight" });
});

test("after a reload a card still gives a name that is on a token, and outlives that token's being linked", async ({
  table,
}) => {
  const { gm, raider, confuse } = await duel(table);
  await confuse();
  await gm.evaluate((id) => void canvas.scene.tokens.get(id).update({ actorLink: true }), raider.token);
  const [witch] = await seat(gm, "foes/hedge-witch", {
    at: [[0, 2]],
    "prototypeToken.actorLink": true,
    "prototypeToken.displayName": 30,
  });
  const caster = await gm.evaluate(() => game.actors.getName("Eunike").uuid);
  await table.dice([30, 99]);
  await act(gm, "glorantha.cast", { actor: caster, spell: "confuse", targets: [witch.actor] });
  const player = await table.join("player1");
  // Gaining the spell, and two casts.
  await expect(player.locator(".sr-card")).toHaveCount(3);
  await expect(lastCard(player)).toContainText(readEntry("foes/hedge-witch").name);
});

test("a spell lands on an unlinked token that cannot shed an injury of its actor's", async ({ table }) => {
  const { gm, raider, confuse } = await duel(table);
  await gm.evaluate(async (uuid) => {
    const { id, system } = fromUuidSync(uuid);
    const full = system.hp.value;
    await game.actors.get(id).update({ "system.hp.value": full - 2, "system.injuries.cut": { points: 2 } });
    await fromUuidSync(uuid).update({ "system.hp.value": full });
  }, raider.actor);
  await table.idle();
  expect(await confuse()).toMatchObject({ ok: true });
  expect(await effectsOn(gm, raider.actor)).toEqual(["Confuse"]);
});

test("a compendium's documents say which Foundry they are for", async ({ table }) => {
  const gm = await table.join("gm");
  const versions = await gm.evaluate(async () => {
    const [actor] = await game.packs.get("spirit-and-rune.characters").getDocuments();
    return [actor, actor.items.contents[0]].map(({ _stats }) => _stats.coreVersion);
  });
  expect(versions).toEqual(["14.366", "14.366"]);
});
