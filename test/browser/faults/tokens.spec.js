import { act, effectsOn, saved, seat } from "../support/play.js";
import { openSheet, sceneTool } from "../support/stage.js";
import { expect, test } from "../support/table.js";

test.beforeEach(() => test.slow());

test("unlinked copies of one actor each spend their own MP", async ({ table }) => {
  const gm = await table.join("gm");
  const raiders = await seat(gm, "foes/raider", { at: [0, 1].map((row) => [2, row]) });
  const pools = () => Promise.all(raiders.map(({ actor }) => saved(gm, actor, "system.mp.value")));
  const [first, second] = await pools();
  await act(gm, "glorantha.cast", { actor: raiders[0].actor, spell: "countermagic", level: 2 });
  expect(await pools()).toEqual([first - 2, second]);
});

test("a player's hand-made spell effect stops neither the windows, nor casting, nor the clock", async ({ table }) => {
  const gm = await table.join("gm");
  const [{ actor, token }] = await seat(gm, "characters/eunike", { owner: "player1", at: [[0, 1]] });
  const player = await table.join("player1");
  await player.evaluate(async (uuid) => {
    const data = { name: "Scribble", type: "gloranthaSpell", system: { cast: { spell: { parts: 7 } } } };
    await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [data]);
  }, actor);
  await expect(await openSheet(player, token)).toContainText("Scribble");
  await act(player, "glorantha.cast", { actor, spell: "protection" });
  await sceneTool(gm, "activeMagic").click();
  const magic = gm.locator(".sr-active-magic");
  await expect(magic.locator(".sr-row strong")).toHaveText(["Protection 3", "Scribble"]);
  await magic.getByRole("button", { name: "+1 hour" }).click();
  await expect.poll(() => effectsOn(gm, actor)).toEqual(["Scribble"]);
  await magic.getByRole("button", { name: "End", exact: true }).click();
  await expect.poll(() => effectsOn(gm, actor)).toEqual([]);
});
