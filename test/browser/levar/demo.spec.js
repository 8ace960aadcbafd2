import { act, dialog, lastCard, row, saved } from "../support/play.js";
import { expect, test } from "../support/table.js";

test.use({ demo: true });

test("the demo's characters teach, write and gain their Potence", async ({ table }) => {
  test.slow();
  const gm = await table.join("gm");
  const [one, two] = [await table.join("player1"), await table.join("player2")];
  const uuidOf = (name) =>
    gm.evaluate(
      (name) => game.actors.find((actor) => actor.name === name && actor.type === "levarCharacter").uuid,
      name,
    );
  const [oswin, hildreth, sunniva] = await Promise.all(["Oswin", "Hildreth", "Sunniva"].map(uuidOf));
  await gm.evaluate(() =>
    game.scenes
      .find(({ name }) => name.includes("Levar"))
      .activate()
      .then(() => {}),
  );
  await table.idle();
  await one.evaluate(async (uuid) => void (await fromUuidSync(uuid).sheet.render({ force: true })), oswin);
  const sheet = one.locator(".sr-actor");

  await row(sheet, "Teach Spell").click();
  await dialog(one).getByLabel("Target").selectOption({ label: "Hildreth" });
  await dialog(one).getByLabel("Spell", { exact: true }).selectOption({ label: "Dispel" });
  await dialog(one).getByRole("button", { name: "Power: more" }).click();
  await table.screenshot(one, "levar-teach");
  await dialog(one).getByRole("button", { name: "Teach", exact: true }).click();
  await expect(lastCard(two)).toContainText("Oswin offers to teach Dispel 2");
  await lastCard(two).getByRole("button", { name: "Learn" }).click();
  await expect.poll(() => saved(gm, hildreth, "system.potence")).toBe(3);

  await sheet.getByRole("button", { name: "Write a tome" }).click();
  await dialog(one).getByLabel("Spell", { exact: true }).selectOption({ label: "Paralyze" });
  await dialog(one).getByRole("button", { name: "Begin" }).click();
  await lastCard(gm).getByRole("button", { name: "Pass 2 weeks" }).click();
  await lastCard(one).getByRole("button", { name: "Finish" }).click();
  await expect(lastCard(one)).toContainText("Oswin gains Tome of Paralyze 3");

  // Nothing has touched Sunniva, who has Spirit 4 and Focus 1.
  const seconds = await gm.evaluate(
    ({ time } = game) => time.calendar.componentsToTime({ year: time.components.year + 1 }) - time.worldTime,
  );
  await act(gm, "pass", { seconds, skip: true });
  await expect.poll(() => saved(gm, sunniva, "system.potence")).toBe(8);
});
