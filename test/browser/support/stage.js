/** What a person does on the practice table's stage, with real clicks, keys and drags. */

/** A token, by its id or by the name that this user can read on it. */
export function token(page, nameOrId) {
  const quoted = JSON.stringify(nameOrId);
  return page.locator(`[data-token-id=${quoted}], [data-token-id][aria-label=${quoted}]`);
}

const idle = (page) => page.evaluate(() => window.table.idle());

/** Opens the sheet of a token's actor, and returns its window. */
export async function openSheet(page, nameOrId) {
  const tokenId = await token(page, nameOrId).getAttribute("data-token-id");
  await token(page, nameOrId).dblclick();
  await idle(page);
  const id = await page.evaluate((tokenId) => window.canvas.tokens.get(tokenId).actor.sheet.id, tokenId);
  return page.locator(`[id="${id}"]`);
}

/** Selects these tokens and no others. */
export async function select(page, ...names) {
  for (const [index, name] of names.entries()) await token(page, name).click({ modifiers: index ? ["Shift"] : [] });
}

/** Targets these tokens and no others. No window may cover them. */
export async function target(page, ...names) {
  const targeted = page.locator("[data-targeted]");
  while (await targeted.count()) await targeted.first().click({ button: "right", modifiers: ["Shift"] });
  for (const name of names) await token(page, name).click({ button: "right", modifiers: ["Shift"] });
}

/** Drags a token by whole grid spaces. */
export async function moveToken(page, nameOrId, columns, rows) {
  await token(page, nameOrId).hover();
  const { x, y, width, height } = await token(page, nameOrId).boundingBox();
  const board = await page.locator(".map-board").boundingBox();
  const space = board.width * (await page.evaluate(() => window.canvas.grid.size / window.canvas.scene.width));
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + columns * space, y + height / 2 + rows * space, { steps: 3 });
  await page.mouse.up();
  await idle(page);
}

/** Shows "chat", "combat", "scenes", "actors", "items", "journal", "compendium" or "settings", and returns it. */
export async function openTab(page, name) {
  await page.locator(`[data-sidebar-tab="${name}"]`).click();
  return page.locator(`[data-panel="${name}"]`);
}

/** Searches a sidebar tab and returns the row of that exact name. `pack` is needed only if two packs have one. */
export async function findEntry(page, tab, name, pack) {
  const panel = await openTab(page, tab);
  await panel.locator("[data-search]").fill(name);
  const shelf = pack ? panel.locator(`[data-pack$=".${pack}"]`) : panel;
  return shelf.locator(`[data-entry=${JSON.stringify(name)}]`);
}

/** Drags a compendium entry onto a locator, and returns to the chat. `position` is Playwright's `targetPosition`. */
export async function dragFromCompendium(page, name, onto, { pack, position } = {}) {
  await (await findEntry(page, "compendium", name, pack)).dragTo(onto, { targetPosition: position });
  await idle(page);
  await openTab(page, "chat");
}

export const hotbarSlot = (page, slot) => page.locator(`#hotbar [data-slot="${slot}"]`);

export const sceneTool = (page, name) => page.locator(`[data-tool="${name}"]`);

export const messages = (page) => page.locator("[data-chat-log] > [data-message-id]");

/** Chooses an entry of a chat message's context menu. */
export async function messageMenu(message, label) {
  await message.click({ button: "right", position: { x: 4, y: 4 } });
  await message.page().locator("#context-menu").getByText(label, { exact: true }).click();
}

/** "public", "gm", "blind", "self" or "ic". */
export async function setMessageMode(page, mode) {
  await (await openTab(page, "chat")).locator("[data-message-mode]").selectOption(mode);
}

async function pressInTracker(page, ...buttons) {
  const tracker = await openTab(page, "combat");
  for (const name of buttons) {
    await tracker.locator(`[data-do="${name}"]`).click();
    await idle(page);
  }
  await openTab(page, "chat");
}

/** Enlists the selected tokens, or else all, rolls their initiative and begins. */
export const beginCombat = (page) => pressInTracker(page, "add-combatants", "roll-all", "start-combat");
export const nextTurn = (page) => pressInTracker(page, "next-turn");
export const nextRound = (page) => pressInTracker(page, "next-round");
export const endCombat = (page) => pressInTracker(page, "end-combat");

/** Moves the GM's clock on by one "minute", "hour" or "day". */
export async function advanceClock(page, unit) {
  await page.locator(`[data-do="advance-${unit}"]`).click();
  await idle(page);
}
