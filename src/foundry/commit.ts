import { groupBy, partition } from "es-toolkit";
import { valueAt } from "../engine/paths.ts";
import type { Outcome } from "../engine/perform.ts";
import { causeOf, refuse } from "../engine/refusal.ts";
import { ancestorsOf, bearerOf, documentNameOf, idOf, parentOf } from "../engine/uuid.ts";
import { writesBetween, type Write } from "../engine/writes.ts";
import { lookUp } from "./lookup.ts";
import { readDoc } from "./plain.ts";
import { updateOf } from "./update.ts";
import { foundry14, type BatchOperation } from "./v14.ts";

const committing = new Set<string>();

/** Whether this client is saving an action that touches the document, as opposed to someone editing it by hand. */
export const isCommitting = (uuid: string): boolean => committing.has(uuid);

function operationOf(writes: readonly Write[]): BatchOperation[] {
  const [first] = writes;
  if (!first) return [];
  const parent = lookUp(parentOf(first.uuid));
  const shared = { action: first.op, documentName: documentNameOf(first.uuid), ...(parent && { parent }) };
  if (first.op === "delete") return [{ ...shared, ids: writes.map(({ uuid }) => idOf(uuid)) }];
  // Foundry changes the data that it is given, and the draft is still needed to check the result.
  const data = writes.map((write) => {
    if (write.op === "create") return structuredClone(write.data);
    return { _id: idOf(write.uuid), ...(write.op === "update" && updateOf(readDoc(write.uuid), write.fields)) };
  });
  if (first.op === "create") return [{ ...shared, data, keepId: true }];
  // Foundry would stop a token at a wall. The rules have already looked, and an undo must get all the way back.
  const freely = shared.documentName === "Token" && { constrainOptions: { ignoreWalls: true, ignoreCost: true } };
  return [{ ...shared, updates: data, ...freely }];
}

async function send(writes: readonly Write[]): Promise<void> {
  // An unlinked token inherits its actor's items and effects, and loses them when that actor does, so it goes first.
  const inTurn = partition(writes, ({ op, uuid }) => op !== "create" && parentOf(bearerOf(uuid)) !== "").flat();
  const alike = groupBy(inTurn, ({ op, uuid }) => `${op} ${parentOf(uuid)} ${documentNameOf(uuid)}`);
  if (writes.length) await foundry14().documents.modifyBatch(Object.values(alike).flatMap(operationOf));
}

function hasLanded(write: Write, { play }: Outcome): boolean {
  const now = readDoc(write.uuid);
  if (write.op !== "update") return (now !== undefined) === (write.op === "create");
  // An unlinked token cannot lose a key that it inherits, and that must not hold up the rest of the action.
  const inherits = documentNameOf(parentOf(write.uuid)) === "Token";
  if (inherits && Object.values(write.fields).every((value) => value === undefined)) return now !== undefined;
  // Foundry may clean a value on its way in, so look for any change rather than for ours exactly.
  const before = play.before.get(write.uuid);
  const changed = (path: string): boolean =>
    JSON.stringify(valueAt(now, path)) !== JSON.stringify(valueAt(before, path));
  return now !== undefined && Object.keys(write.fields).some(changed);
}

/** `modifyBatch` should be all or nothing; if it was not, what landed is taken back. */
async function saveBatch(outcome: Outcome): Promise<void> {
  const { writes, play } = outcome;
  const touched = [...play.before.keys()];
  for (const uuid of touched) committing.add(uuid);
  const cause = await send(writes).then(() => "", causeOf);
  if (writes.every((write) => hasLanded(write, outcome))) return;
  // What someone else deleted meanwhile is not ours to bring back.
  const isGone = (uuid: string): boolean => !lookUp(uuid) && !!play.get(uuid);
  const ours = touched.filter((uuid) => ![uuid, ...ancestorsOf(uuid)].some(isGone));
  await send(writesBetween(ours, readDoc, (uuid) => play.before.get(uuid)));
  refuse("refusal.notSaved", { cause });
}

async function moveClock(seconds: number): Promise<void> {
  if (seconds)
    await game.time.advance(seconds).catch((error: unknown) => refuse("refusal.notSaved", { cause: causeOf(error) }));
}

/** Saves an outcome in one batch, or refuses with nothing changed. */
export async function commit(outcome: Outcome): Promise<void> {
  const passed = outcome.play.now - outcome.play.source.now;
  // If the connection drops, a write's answer never comes, and only loading the world again tells what was saved.
  game.socket.on("connect", foundry.utils.debouncedReload);
  try {
    // The clock is no part of the batch. It moves first, so that if this tab then dies, the next writer catches up.
    await moveClock(passed);
    await saveBatch(outcome).catch(async (error: unknown) => {
      await moveClock(-passed);
      throw error;
    });
  } finally {
    committing.clear();
    game.socket.off("connect", foundry.utils.debouncedReload);
  }
}
