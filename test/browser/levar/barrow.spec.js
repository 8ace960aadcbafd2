import { act, close, dialog, effectsOn, lastCard, row, saved, seat, showTab } from "../support/play.js";
import {
  advanceClock,
  beginCombat,
  dragFromCompendium,
  endCombat,
  nextRound,
  openSheet,
  target,
  token,
} from "../support/stage.js";
import { expect, test } from "../support/table.js";

const DAY = 86_400;

test("a GM and a player take Levar through a fight and a year", async ({ table }) => {
  test.slow();
  const gm = await table.join("gm");
  await gm.evaluate(() => game.settings.set("spirit-and-rune", "game", "levar"));
  await table.reload(gm);
  const [oswin] = await seat(gm, "levar-characters/oswin", { owner: "player1", at: [[0, 1]] });
  const [hildreth] = await seat(gm, "levar-characters/hildreth", { at: [[0, 3]] });
  const [robber] = await seat(gm, "levar-foes/tomb-robber", { at: [[1, 3]] });
  const player = await table.join("player1");
  await beginCombat(gm);

  const value = ({ actor }, path) => saved(gm, actor, `system.${path}`);
  const press = async (scope, name, dice = []) => {
    await table.dice(dice);
    await scope.getByRole("button", { name, exact: true }).click();
    await expect.poll(() => table.diceLeft()).toEqual([]);
    await table.idle();
  };
  const look = (page, name) => table.screenshot(page, `levar-${name}`);
  const sheet = await openSheet(player, oswin.token);

  await test.step("like spells of one round are pooled against a shield", async () => {
    const foe = await openSheet(gm, robber.token);
    await row(foe, "Spell Shield 3").click();
    await press(dialog(gm), "Cast");
    await close(foe);

    await target(player, robber.token);
    await row(sheet, "Paralyze 3").click();
    await expect(dialog(player)).not.toContainText("to overcome");
    await look(player, "1-cast");
    await press(dialog(player), "Cast", [9]);
    await expect(lastCard(player)).toContainText("It does not take hold");
    await row(sheet, "Paralyze 3").click();
    await dialog(player).getByLabel("Cast by").selectOption({ label: "Wick · 4 PM" });
    await press(dialog(player), "Cast", [5]);
    await expect(lastCard(gm)).toContainText("Power 6 this round, less spell defence 3");
    await expect(lastCard(player)).not.toContainText(/defence|Needs/);
    expect([await value(oswin, "reserve.value"), await value(oswin, "pm.value")]).toEqual([0, 6]);
  });

  await test.step("a blow brings his hits down to his paralysis, and is undone", async () => {
    await nextRound(gm);
    await target(gm, robber.token);
    const priest = await openSheet(gm, hildreth.token);
    await showTab(priest, "Combat");
    await row(priest, "Sword").click();
    await press(dialog(gm), "Attack", [13, 4]);
    expect(await effectsOn(gm, robber.actor)).toContain("Paralysed");
    await look(gm, "2-fight");
    await press(lastCard(gm), "Undo");
    expect(await effectsOn(gm, robber.actor)).toEqual(["Spell Shield 3", "Paralyze 3"]);
    await close(priest);
    await endCombat(gm);
  });

  await test.step("a spirit is conjured, worn down and mastered", async () => {
    await row(sheet, "Conjure Mana Spirit").click();
    await press(dialog(player), "Conjure");
    await target(player, "Mana Spirit");
    await showTab(sheet, "Spirits");
    await row(sheet, "Master").click();
    await expect(dialog(player)).toContainText("still has 1 PM");
    await close(dialog(player));
    await row(sheet, "Spirit combat").click();
    await expect(dialog(player)).toContainText("70%");
    await press(dialog(player), "Attack", [14]);
    await row(sheet, "Master").click();
    await press(dialog(player), "Master");
    await expect(token(gm, "Mana Spirit")).toHaveCount(0);
    await expect(sheet).toContainText("slots 2 of 2");
    await expect(lastCard(player)).toContainText("Mana Spirit is mastered");
    await look(player, "3-spirits");
    await press(lastCard(gm), "Undo");
    await expect(token(gm, "Mana Spirit")).toHaveCount(1);
  });

  await test.step("a dropped spell is learned, and a ritual waits for the clock", async () => {
    await showTab(sheet, "Magic");
    await dragFromCompendium(player, "Hit Enchant", sheet, { pack: "levar-spells" });
    await press(dialog(player), "Learn");
    await row(sheet, "Ritual").click();
    await dialog(player).getByLabel("Spell", { exact: true }).selectOption({ label: "Hit Enchant" });
    await dialog(player).getByLabel("Hildreth").check();
    await look(player, "4-ritual");
    await press(dialog(player), "Begin");
    await look(gm, "5-invited");
    await press(lastCard(gm), "Join");
    await advanceClock(gm, "hour");
    await press(lastCard(player), "Finish");
    expect([await value(oswin, "hits.max"), await value(hildreth, "hits.max"), await value(oswin, "potence")]).toEqual([
      7, 9, 4,
    ]);
    expect(await effectsOn(gm, robber.actor)).toEqual([]);
  });

  await test.step("dawn brings mana, and New Year brings Potence", async () => {
    await advanceClock(gm, "day");
    await expect.poll(() => value(oswin, "reserve.value")).toBe(3);
    await act(gm, "pass", { seconds: 366 * DAY });
    await expect(lastCard(player)).toContainText("New Year brings Oswin 7 Potence");
    expect([await value(oswin, "potence"), await value(hildreth, "potence"), await value(robber, "potence")]).toEqual([
      11, 12, 4,
    ]);
  });

  await test.step("a title is suggested, and an icon is dropped and opened", async () => {
    await showTab(sheet, "Notes");
    await row(sheet, "Gobi").click();
    await expect.poll(() => value(oswin, "title")).toBe("Gobi");
    await look(player, "6-titles");
    await showTab(sheet, "Skills");
    await look(sheet, "7-skills");
    await showTab(sheet, "Gear");
    await dragFromCompendium(player, "Icon of the goblin apostle", sheet);
    await sheet.getByRole("button", { name: "More for Icon of the goblin apostle" }).click();
    await player.locator("#context-menu").getByText("Open").click();
    await expect(player.locator(".sr-item")).toContainText("Grants Dispel 3");
    await look(player, "8-icon");
  });
});
