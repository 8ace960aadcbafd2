import { expect, test } from "vitest";
import { actionNamed } from "../../../src/engine/action.ts";
import { is } from "../../../src/engine/kind.ts";
import { valueAt } from "../../../src/engine/paths.ts";
import { asRefusal } from "../../../src/engine/refusal.ts";
import { SHEETS } from "../../../src/engine/sheet.ts";
import { DAY, HOUR } from "../../../src/engine/time.ts";
import { isUndoable } from "../../../src/engine/undo.ts";
import { isPacked } from "../../../src/engine/uuid.ts";
import { Monkey } from "./monkey.js";

const GAMES = 40;
const ACTIONS_EACH = 250;
const CARDS_KEPT = 8;
const PLAYERS = ["player1", "player2"];

function checkPools(monkey, { mayGoNegative }) {
  const world = monkey.game.world();
  for (const actor of world.children("", "Actor")) {
    const { pools = [] } = world.book
      .all(SHEETS)
      .find(({ sort }) => is(sort, actor))
      .masthead(world, actor);
    for (const { path, max } of pools) {
      const value = valueAt(actor, path);
      if (value > max || (value < 0 && !mayGoNegative.includes(path)))
        throw new Error(`${path} of ${actor.name} is ${value} of ${max}.`);
    }
  }
}

function checkSecrets(monkey) {
  const { source } = monkey.game;
  for (const { as, text } of monkey.shown.splice(0)) {
    const own = monkey.actors.filter((uuid) => source.owners.get(uuid) === as).map((uuid) => source.read(uuid).name);
    const leaked = as !== "gm" && text.match(/Incognito\d+x/g)?.find((name) => !own.includes(name));
    if (leaked) throw new Error(`${as} was shown the name ${leaked}: ${text}`);
  }
}

/** Ids are made in the same order but not from the same counter, so they are numbered by first appearance. */
function renumbered(state) {
  const seen = new Map();
  return JSON.parse(
    JSON.stringify(state).replace(/id\d{14}/g, (id) => seen.get(id) ?? seen.set(id, `n${seen.size}`).get(id)),
  );
}

async function checkClock({ game, pick }) {
  const { source } = game;
  const docs = [...source.docs].filter(([uuid]) => !isPacked(uuid));
  const [now, step] = [source.now, pick([100, HOUR, 7 * HOUR, 3 * DAY, 50 * DAY])];
  const after = async (jumps) => {
    source.restore(docs, now);
    for (const seconds of jumps) await game.pass(seconds, { dice: () => 1 });
    return renumbered(game.state());
  };
  expect(await after(Array(8).fill(step)), "many short jumps against one long one").toEqual(await after([8 * step]));
}

/** Does one thing, and says whether it was carried out. */
async function step(monkey, tally) {
  const { game } = monkey;
  const before = monkey.chance(0.15) ? game.state() : undefined;
  let move, card;
  try {
    move = monkey.choose();
    if (!move) return false;
    monkey.last = move;
    card = await game.act(move.action, move.input, { as: move.as, dice: monkey.upTo });
  } catch (error) {
    const { reason } = asRefusal(error);
    if (move) monkey.see(move.as, [reason]);
    if (reason.key === "refusal.badResult")
      throw new Error(`It would save bad data: ${game.read(reason)}`, { cause: error });
    if (before) expect(game.state(), "a refusal changes nothing").toEqual(before);
    return true;
  }
  tally.add(move.action);
  if (card) for (const as of PLAYERS) monkey.shown.push({ as, text: game.page(card, as) });
  const fresh =
    card &&
    game.system(card).steps.length === 1 &&
    move.action !== "answer" &&
    !actionNamed(game.world(), move.action).automatic;
  if (before && fresh && isUndoable(game.system(card))) {
    await game.undo(card);
    expect(game.state(), "an action and its undo leave the world as it was").toEqual(before);
  }
  return true;
}

/** What must hold of any game, whatever is done in it. `limits` adds the game's own; `unveiled` are the entries whose names a player can win. */
export function holdsFor(id, rules, { mayGoNegative = [], limits = () => {}, reaches = [], unveiled = [] } = {}) {
  test(`${GAMES * ACTIONS_EACH} random actions of ${id} keep its bounds, secrets, undo and clock`, async () => {
    const tally = new Set();
    for (let seed = Number(process.env.SEED ?? 1); seed <= Number(process.env.SEED ?? GAMES); seed++) {
      const monkey = new Monkey(id, rules, seed, unveiled);
      try {
        // Foundry does this when an actor is made.
        await monkey.game.act("settle", { documents: monkey.actors });
        for (let done = 0; done < ACTIONS_EACH;) {
          if (await step(monkey, tally)) done++;
          checkSecrets(monkey);
          checkPools(monkey, { mayGoNegative });
          limits(monkey.game, monkey.actors);
          for (const uuid of monkey.cards.slice(0, -CARDS_KEPT)) monkey.game.source.write({ op: "delete", uuid });
        }
        await checkClock(monkey);
      } catch (error) {
        error.message = `With SEED=${seed}, at or after ${JSON.stringify(monkey.last)}: ${error.message}`;
        throw error;
      }
    }
    if (!process.env.SEED) expect([...tally]).toEqual(expect.arrayContaining(["answer", "undo", ...reaches]));
  }, 600_000);
}
