import * as v from "valibot";
import { CARD, type Order } from "../engine/card.ts";
import type { Request } from "../engine/perform.ts";
import { uuidIn } from "../engine/uuid.ts";
import { say } from "../engine/words.ts";
import { isWriter } from "./election.ts";
import { lookUp } from "./lookup.ts";
import { emit, listen } from "./socket.ts";
import { viewedScene } from "./source.ts";
import { SYSTEM } from "./system.ts";
import { hooks, settings } from "./v14.ts";
import { write, type Reply } from "./writer.ts";

const PATIENCE = 15_000;
const LARGEST_REQUEST = 500_000;

const REQUEST = v.object({
  id: v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16}$/)),
  action: v.string(),
  input: v.unknown(),
  mode: v.string(),
  scene: v.string(),
  overrule: v.boolean(),
});

const waiting = new Map<string, (reply: Reply) => void>();

export type Options = Partial<Pick<Request, "mode" | "overrule" | "scene">>;

export function requestOf({ action, input }: Pick<Order, "action" | "input">, options: Options = {}): Request {
  const mode = String(settings().get("core", "messageMode"));
  return { id: foundry.utils.randomID(), action, input, mode, scene: viewedScene(), overrule: false, ...options };
}

function sendToWriter(request: Request): Promise<Reply> {
  return new Promise<Reply>((resolve) => {
    const timer = setTimeout(() => {
      // The writer may have saved the action and gone before it could reply.
      const card = uuidIn("", CARD.documentName, request.id);
      resolve(lookUp(card) ? { ok: true, card } : { ok: false, reason: say("refusal.noReply"), overrulable: false });
    }, PATIENCE);
    waiting.set(request.id, (reply) => {
      clearTimeout(timer);
      resolve(reply);
    });
    emit("request", { request });
  }).finally(() => waiting.delete(request.id));
}

/** Has an action carried out: by the GM's writing tab, or with no GM online by this client. */
export async function submit(order: Pick<Order, "action" | "input">, options?: Options): Promise<Reply> {
  const json = JSON.stringify(requestOf(order, options));
  if (json.length > LARGEST_REQUEST) return { ok: false, reason: say("refusal.tooLarge"), overrulable: false };
  const request = JSON.parse(json) as Request;
  if (!hooks().call(`${SYSTEM}.preAction`, request))
    return { ok: false, reason: say("refusal.cancelled"), overrulable: false };
  return !game.users.activeGM || (await isWriter()) ? write(request, game.user) : sendToWriter(request);
}

/** Runs something that every client hears of, such as a turn's end, on the writer alone. */
export async function asWriter(order: Pick<Order, "action" | "input">, options?: Options): Promise<void> {
  if (await isWriter()) await write(requestOf(order, { mode: "public", ...options }), game.user);
}

export function openRelay(): void {
  listen("request", (message, sender) => {
    const parsed = v.safeParse(REQUEST, message.request);
    if (!parsed.success) return;
    void isWriter().then(async (writing) => {
      if (writing) emit("reply", { id: parsed.output.id, reply: await write(parsed.output, sender) });
    });
  });
  listen("reply", (message, sender) => {
    if (sender.isGM) waiting.get(String(message.id))?.(message.reply as Reply);
  });
}
