import { close, dialog, effectsOn, lastCard, row, saved, seat } from "../support/play.js";
import { beginCombat, dragFromCompendium, nextRound, openSheet, target } from "../support/stage.js";
import { expect, test } from "../support/table.js";

const SPIRIT = { pack: "spirit-spells" };

test("a spell is dropped, cast, resisted, dismissed, undone and runs out", async ({ table }) => {
  test.slow();
  const gm = await table.join("gm");
  const [eunike] = await seat(gm, "characters/eunike", { owner: "player1", at: [[0, 1]], items: [] });
  const [alkaios] = await seat(gm, "characters/alkaios", { owner: "player2", at: [[0, 2]], items: [] });
  const [first, second] = await seat(gm, "foes/raider", {
    at: [
      [1, 0],
      [1, 3],
    ],
    items: [],
  });
  const [one, two] = [await table.join("player1"), await table.join("player2")];
  await beginCombat(gm);

  const mp = ({ actor }) => saved(gm, actor, "system.mp.value");
  const press = async (scope, name, dice = []) => {
    await table.dice(dice);
    await scope.getByRole("button", { name, exact: true }).click();
    await expect.poll(() => table.diceLeft()).toEqual([]);
    await table.idle();
  };
  const look = async (page, name) => {
    for (const theme of ["light", "dark"]) {
      await table.theme(page, theme);
      await table.screenshot(page, `main-job-${name}-${theme}`);
    }
  };

  await test.step("the GM hands out spells, and a raider wards himself", async () => {
    let sheet = await openSheet(gm, eunike.token);
    await dragFromCompendium(gm, "Confuse", sheet, SPIRIT);
    await dragFromCompendium(gm, "Dismiss Magic", sheet, SPIRIT);
    await expect(sheet).toContainText("inert POW 3 of 12");
    await close(sheet);
    for (const [raider, spell] of [
      [second, "Magic Blast"],
      [first, "Countermagic"],
    ]) {
      sheet = await openSheet(gm, raider.token);
      await dragFromCompendium(gm, spell, sheet, SPIRIT);
      await dialog(gm).getByRole("button", { name: "Level: more" }).click();
      await press(dialog(gm), "Gain it");
      await expect(sheet.locator(".sr-row")).toHaveCount(1);
      if (raider === second) await close(sheet);
    }
    await row(sheet, "Countermagic 2").click();
    await press(dialog(gm), "Cast", [30]);
    await look(gm, "1-ward");
    await close(sheet);
    expect([await mp(first), await mp(second)]).toEqual([9, 11]);
  });

  const sheet = await openSheet(one, eunike.token);

  await test.step("Confuse bounces, and the player is not told why", async () => {
    await target(one, first.token);
    await row(sheet, "Confuse").click();
    await expect(dialog(one)).not.toContainText("to land");
    const batches = await gm.evaluate(() => window.table.batches);
    await press(dialog(one), "Cast", [41]);
    await expect(lastCard(one)).toContainText("It does not take hold on Raider");
    await expect(lastCard(gm)).toContainText("Bounces off countermagic");
    expect(await gm.evaluate(() => window.table.batches)).toBe(batches + 1);
    expect(await mp(eunike)).toBe(14);
    expect(
      await one
        .locator("#sidebar, .map-board, .sr-sheet")
        .evaluateAll((all) => all.map((part) => part.outerHTML).join()),
    ).not.toMatch(/countermagic|shield-reflect|bounce/i);
    await look(one, "2-bounce");
  });

  await test.step("boosted, it confuses the first raider alone", async () => {
    await row(sheet, "Confuse").click();
    await dialog(one).getByRole("button", { name: "Spell boost: more" }).click();
    await expect(dialog(one).locator(".sr-figures")).toContainText("3 MP");
    await look(one, "3-dialog");
    await press(dialog(one), "Cast", [41, 23]);
    await expect(lastCard(gm)).toContainText("Raider fails to resist");
    expect([await effectsOn(gm, first.actor), await effectsOn(gm, second.actor)]).toEqual([
      ["Countermagic 2", "Confuse"],
      [],
    ]);
    await look(gm, "3-card");
  });

  await test.step("Magic Blast waits for a player, across a reload", async () => {
    const raider = await openSheet(gm, second.token);
    await target(gm, alkaios.token);
    await row(raider, "Magic Blast 2").click();
    await press(dialog(gm), "Cast", [40]);
    await close(raider);
    await table.reload(two);
    await expect(lastCard(two)).toContainText("A spell reaches you");
    await expect(lastCard(two)).not.toContainText("Magic Blast");
    await lastCard(two).getByRole("button", { name: "POW boost: more" }).click();
    await expect(lastCard(two)).toContainText("85% · 15 MP left");
    await look(two, "4-asked");
    await press(lastCard(two), "Resist", [85]);
    await expect(lastCard(two)).toContainText("Alkaios resists");
    expect([await mp(alkaios), await saved(gm, alkaios.actor, "system.hp.value")]).toEqual([15, 12]);
  });

  await test.step("a right guess dismisses Countermagic, and the GM undoes that", async () => {
    await nextRound(gm);
    await row(sheet, "Dismiss Magic").click();
    await dialog(one).getByLabel("Spell to dismiss").selectOption({ label: "Countermagic" });
    await dialog(one).getByRole("spinbutton", { name: "Spell boost" }).fill("2");
    await press(dialog(one), "Cast", [60, 70]);
    expect([await mp(eunike), await effectsOn(gm, first.actor)]).toEqual([8, ["Confuse"]]);
    await press(lastCard(gm), "Undo");
    await expect(lastCard(one)).toContainText("Undone");
    expect(await mp(eunike)).toBe(11);
    const raider = await openSheet(gm, first.token);
    await expect(raider.locator(".sr-effect", { hasText: "Countermagic 2" })).toContainText("9 rounds");
    await look(gm, "5-undone");
    await close(raider);
  });

  await test.step("ten rounds after the casting, every spell is gone for everyone", async () => {
    for (let round = 1; round < 9; round++) await nextRound(gm);
    expect(await effectsOn(gm, first.actor)).toHaveLength(2);
    await nextRound(gm);
    for (const page of [gm, one, two]) await expect.poll(() => effectsOn(page, first.actor)).toEqual([]);
    await look(gm, "6-expired");
  });
});
