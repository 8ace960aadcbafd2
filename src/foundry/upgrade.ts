import { order } from "../engine/action.ts";
import { catchUp } from "../engine/clock.ts";
import { formatOf, migrate } from "../engine/migrations.ts";
import { say } from "../engine/words.ts";
import { isWriter } from "./election.ts";
import { isFromNewerRelease, recordFormat, savedFormat } from "./format.ts";
import { warn } from "./language.ts";
import { submit } from "./relay.ts";
import { book } from "./system.ts";

/** Brings the world up to this release's format. A world from a newer release is left as it is. */
export async function upgradeWorld(): Promise<void> {
  if (isFromNewerRelease()) warn(say("refusal.newerWorld"));
  const from = savedFormat();
  if (from >= formatOf(book()) || !(await isWriter())) return;
  const reply = from ? await submit(order(migrate, { from })) : undefined;
  if (reply && !reply.ok) {
    warn(say("migration.failed", { why: reply.reason }));
    return;
  }
  await recordFormat();
  // Until now every action was refused, the clock's among them.
  if (reply) await submit(order(catchUp, {}));
}
