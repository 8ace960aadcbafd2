import { expect } from "@playwright/test";
import { runContract, test } from "./apps-system.js";

test("the contract of hooks, dice and time holds", async ({ toy }) => {
  await runContract(await toy.join("gm"), "core");
});

test("scripted faces are rolled in order, and what cannot be rolled is refused", async ({ toy }) => {
  const gm = await toy.join("gm");
  const roll = (formula) => gm.evaluate(async (formula) => (await new Roll(formula).evaluate()).total, formula);
  await gm.evaluate(() => window.table.dice.script([41, 2, 5, 3, 7, 9]));
  expect([await roll("1d100"), await roll("floor((2D6kh + d4) / 3) * 10")]).toEqual([41, 20]);
  await expect(roll("1d6")).rejects.toThrow("7 is not on a d6");
  await expect(roll("1d6 + @luck")).rejects.toThrow("@luck");
  expect(await gm.evaluate(() => window.table.dice.left())).toEqual([9]);
});

test("a GM's setting and clock reach a player, who can change neither", async ({ toy }) => {
  const [gm, player] = [await toy.join("gm"), await toy.join("player1")];
  await player.evaluate(() => Hooks.on("updateWorldTime", (time, delta) => window.seen.push([time, delta])));
  await gm.evaluate(async () => {
    await game.settings.set("toy", "omen", "4");
    await game.time.advance({ hour: 1 });
    await game.time.advance(-600);
  });
  await expect.poll(() => player.evaluate(() => window.seen)).toEqual([4, [3600, 3600], [3000, -600]]);
  await expect(player.evaluate(() => game.settings.set("toy", "omen", 5))).rejects.toThrow();
  await expect(player.evaluate(() => game.time.advance(1))).rejects.toThrow();
});

test("the default calendar has a leap day in year 8, and none in year 9", async ({ toy }) => {
  const gm = await toy.join("gm");
  const dates = await gm.evaluate(() => [8, 9].map((year) => game.time.calendar.format({ year, day: 59, hour: 6 })));
  expect(dates).toEqual(["0008-02-29 06:00:00", "0009-03-01 06:00:00"]);
});

test("a missing translation and an unknown name are reported", async ({ toy }) => {
  toy.errors.expect("Missing translation: TOY.absent");
  const gm = await toy.join("gm");
  expect(await gm.evaluate(() => game.i18n.localize("TOY.absent"))).toBe("TOY.absent");
  await expect(gm.evaluate(() => CONST.CHAT_MESSAGE_TYPES)).rejects.toThrow("CONST.CHAT_MESSAGE_TYPES");
});
