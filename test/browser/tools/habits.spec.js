import { act, close, dialog, effectsOn, lastCard, row, saved, seat, showTab } from "../support/play.js";
import * as stage from "../support/stage.js";
import { expect, test } from "../support/table.js";

const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
const itemsOf = (page, { actor }) => page.evaluate((uuid) => fromUuidSync(uuid).items.map(({ name }) => name), actor);

async function party(table) {
  const gm = await table.join("gm");
  const [eunike] = await seat(gm, "characters/eunike", { owner: "player1", at: [[0, 1]] });
  const [alkaios] = await seat(gm, "characters/alkaios", { owner: "player2", at: [[0, 2]] });
  const raiders = await seat(gm, "foes/raider", { at: [0, 1, 2].map((row) => [2, row]) });
  return { gm, eunike, alkaios, raiders, player: await table.join("player1") };
}

test("the hotbar, tokens, links and menus do what a Foundry user expects", async ({ table }) => {
  test.slow();
  const { gm, player, eunike, alkaios, raiders } = await party(table);
  const sheet = await stage.openSheet(player, eunike.token);

  await test.step("a spell on the hotbar is cast by the selected token", async () => {
    await row(sheet, "Protection 3").dragTo(stage.hotbarSlot(player, 1));
    await expect(stage.hotbarSlot(player, 1)).toHaveAttribute("aria-label", "Protection 3");
    await stage.select(player, eunike.token);
    await stage.hotbarSlot(player, 1).click();
    await press(dialog(player), "Cast");
    await expect.poll(() => effectsOn(gm, eunike.actor)).toEqual(["Protection 3"]);
    await expect(stage.token(player, eunike.token).locator("[data-effect-icon]")).toHaveCount(1);
    await expect(stage.token(player, eunike.token).locator("[data-bar=bar2]")).toHaveAttribute("data-value", "13");
    await expect(stage.token(player, raiders[0].token).locator("[data-bar]")).toHaveCount(0);
  });

  await test.step("so is a skill rolled, and a row has its menu", async () => {
    await showTab(sheet, "Skills");
    await row(sheet, "First Aid").dragTo(stage.hotbarSlot(player, 2));
    await expect(stage.hotbarSlot(player, 2)).toHaveAttribute("aria-label", "First Aid");
    await stage.hotbarSlot(player, 2).click();
    await expect(dialog(player)).toContainText("First Aid");
    await close(dialog(player));
    await row(sheet, "First Aid").click({ button: "right" });
    await player.locator("#context-menu").getByText("Open").click();
    await close(player.locator(".sr-item"));
    await showTab(sheet, "Magic");
  });

  await test.step("a card's menu asks for an undo, and undoes", async () => {
    await stage.messageMenu(lastCard(player), "Ask to undo");
    await expect(lastCard(gm)).toContainText("A player asks");
    await stage.messageMenu(lastCard(gm), "Undo");
    await expect.poll(() => effectsOn(gm, eunike.actor)).toEqual([]);
    await stage.messageMenu(lastCard(player), "Do it again");
    await expect(dialog(player)).toContainText("Protection");
    await close(dialog(player));
  });

  await test.step("a spell dragged from a sheet is cast at the token, and only its watchers see the dice", async () => {
    await gm.evaluate(() => {
      window.thrown = [];
      game.dice3d = { showForRoll: (roll, user, _, to) => window.thrown.push([roll.total, user.id, to.length]) };
    });
    await row(sheet, "Confuse").dragTo(stage.token(player, raiders[0].token));
    await table.dice([41, 99]);
    await press(dialog(player), "Cast");
    await expect.poll(() => effectsOn(gm, raiders[0].actor)).toEqual(["Confuse"]);
    const ids = await Promise.all([player, gm].map((page) => page.evaluate(() => game.user.id)));
    expect(await gm.evaluate(() => window.thrown)).toEqual([
      [41, ids[0], 2],
      [99, ids[1], 1],
    ]);
  });

  await test.step("a thing dropped on a friend's token changes hands", async () => {
    await showTab(sheet, "Gear");
    await row(sheet, "Bronze armband").first().dragTo(stage.token(player, alkaios.token));
    await expect.poll(() => itemsOf(gm, alkaios)).toContain("Bronze armband");
    expect(await itemsOf(gm, eunike)).not.toContain("Bronze armband");
    await showTab(sheet, "Magic");
  });

  await test.step("a spell from a compendium is gained by that one token", async () => {
    const before = await itemsOf(gm, raiders[1]);
    await stage.dragFromCompendium(gm, "Blur", stage.token(gm, raiders[1].token), { pack: "spirit-spells" });
    await expect.poll(() => itemsOf(gm, raiders[1])).toHaveLength(before.length + 1);
    expect(await itemsOf(gm, raiders[2])).toEqual(before);
  });

  await test.step("a sheet keeps half-typed text while the GM edits, and works in a window of its own", async () => {
    const name = sheet.getByRole("textbox", { name: "Name", exact: true });
    const scrolled = () => sheet.locator(".sr-body").evaluate(({ scrollTop }) => scrollTop);
    await showTab(sheet, "Skills");
    await sheet.locator(".sr-row").last().scrollIntoViewIfNeeded();
    const top = await scrolled();
    expect(top).toBeGreaterThan(0);
    await name.fill("Eunike the");
    await gm.evaluate((uuid) => fromUuidSync(uuid).update({ "system.mp.value": 12 }), eunike.actor);
    await expect(sheet.locator('[data-path="system.mp.value"]')).toHaveValue("12");
    await player.keyboard.type(" Red");
    await expect(name).toHaveValue("Eunike the Red");
    expect(await scrolled()).toBe(top);
    await name.fill("Eunike");

    const popup = player.waitForEvent("popup");
    await sheet.evaluate((element) => window.open("", "", "popup").document.body.append(element));
    const apart = (await popup).locator(".sr-sheet");
    await apart.locator('[data-path="system.mp.value"]').fill("15");
    await apart.locator('[data-path="system.mp.value"]').blur();
    await expect.poll(() => saved(gm, eunike.actor, "system.mp.value")).toBe(15);
    await showTab(apart, "Notes");
    await expect(apart.getByRole("tab", { name: "Notes" })).toHaveAttribute("aria-selected", "true");
    await close(apart);
    await (await popup).close();
  });

  await test.step("another's sheet is read-only to an observer, and bare to one with limited rights", async () => {
    const share = (level) =>
      gm.evaluate(([uuid, level]) => fromUuidSync(uuid).update({ "ownership.default": level }), [alkaios.actor, level]);
    await share(2);
    await table.idle();
    const other = await stage.openSheet(player, alkaios.token);
    await expect(other.locator('[data-path="system.mp.value"]')).toBeDisabled();
    await share(1);
    await expect(other).toContainText("You know no more than this.");
    await expect(other.locator(".sr-stat, .sr-row")).toHaveCount(0);
    await close(other);
  });

  await test.step("a journal link casts, and the GM's calls for a roll", async () => {
    await gm.evaluate(() => {
      const content =
        "<p>@cast[ PROTECTION, level=2 ] or @Cast[Blur]{&lt;b&gt;Blur}, then @Roll[Stealth]{Sneak past}</p>";
      return JournalEntry.create({
        name: "Ford",
        ownership: { default: 2 },
        pages: [{ name: "Ford", text: { content } }],
      });
    });
    const open = async (page) => {
      await (await stage.findEntry(page, "journal", "Ford")).click();
      await stage.openTab(page, "chat");
      return page.locator(".journal-reader");
    };
    const journal = await open(player);
    await journal.getByRole("button", { name: "Cast PROTECTION" }).click({ modifiers: ["Shift"] });
    await expect.poll(() => effectsOn(gm, eunike.actor)).toEqual(["Protection 2"]);
    await press(journal, "<b>Blur");
    await expect(player.getByText("Eunike has no spell called Blur.")).toBeVisible();
    await expect(journal.locator("[data-call]")).toHaveCount(0);
    await gm.evaluate(() => canvas.tokens.releaseAll());
    await press(await open(gm), "Ask the players: Sneak past");
    await expect(lastCard(player)).not.toContainText("Alkaios");
    await press(lastCard(player), "Roll Stealth");
    await expect(dialog(player)).toContainText("Stealth");
    await table.screenshot(player, "tools-links-player");
    await table.screenshot(gm, "tools-links-gm");
  });
});

test("a crowd casts at once, a turn shows what waits, and one button answers it all", async ({ table }) => {
  test.slow();
  const { gm, player, eunike, alkaios, raiders } = await party(table);
  const batches = () => gm.evaluate(() => window.table.batches);

  await test.step("three raiders ward themselves in one batch", async () => {
    const sheet = await stage.openSheet(gm, raiders[0].token);
    await stage.select(gm, ...raiders.map(({ token }) => token));
    await row(sheet, "Countermagic 2").click();
    await expect(dialog(gm).getByLabel("For all 3 selected tokens")).toBeChecked();
    const before = await batches();
    await press(dialog(gm), "Cast");
    await expect(lastCard(gm)).toContainText("3 tokens");
    expect(await batches()).toBe(before + 1);
    for (const { actor } of raiders) {
      expect([await effectsOn(gm, actor), await saved(gm, actor, "system.mp.value")]).toEqual([["Countermagic 2"], 9]);
    }
    await expect(stage.messages(player)).toHaveCount(0);
    await close(sheet);
  });

  await test.step("a question follows its addressee's sheet, and comes up on their turn", async () => {
    for (const [index, target] of [eunike, alkaios].entries()) {
      await table.dice([30]);
      const input = { actor: raiders[index].actor, spell: "magic-blast", targets: [target.actor], pressure: true };
      expect(await act(gm, "glorantha.cast", input)).toMatchObject({ ok: true });
    }
    await expect(lastCard(player)).toContainText("80% · 16 MP left");
    await gm.evaluate((uuid) => fromUuidSync(uuid).update({ "system.mp.value": 7 }), eunike.actor);
    await expect(lastCard(player)).toContainText("80% · 7 MP left");
    await stage.select(gm, eunike.token);
    await stage.beginCombat(gm);
    await expect(player.locator(".sr-prompts").getByRole("button", { name: "Resist" })).toBeVisible();
    await expect(gm.locator(".sr-prompts")).toHaveCount(0);
    await table.screenshot(player, "tools-turn-player");
  });

  await test.step("both cards are answered in one batch", async () => {
    await table.dice([60, 61]);
    const before = await batches();
    await stage.sceneTool(gm, "answerAll").click();
    await expect(player.locator(".sr-prompts")).toHaveCount(0);
    await expect(gm.locator("[data-chat-log]")).toContainText("Alkaios resists");
    await expect(player.locator("[data-chat-log]")).toContainText("Eunike resists");
    expect(await batches()).toBe(before + 1);
  });
});
