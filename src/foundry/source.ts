import { omit } from "es-toolkit";
import { isWellFormed } from "../engine/card-check.ts";
import type { Doc } from "../engine/kind.ts";
import type { Side, Source, Spot, Turn } from "../engine/source.ts";
import { idOf } from "../engine/uuid.ts";
import { World } from "../engine/world.ts";
import { dueBy, ofType } from "./census.ts";
import { translate } from "./language.ts";
import { lookUp, shipped } from "./lookup.ts";
import { gapOn, sceneInView, spotOf, stageOf, tokenOf } from "./map.ts";
import { book, SYSTEM } from "./system.ts";
import { settings, type Live } from "./v14.ts";
import { me, viewerOf } from "./viewer.ts";

/** Foundry's bookkeeping, and what the rules read as documents of their own. */
const LEFT_OUT = ["_id", "_stats", "items", "effects", "tokens", "walls", "lights", "regions"];

export function plain(document: Live): Doc {
  const doc = { ...omit(document._source, LEFT_OUT), uuid: document.uuid } as Doc;
  const forged = doc.type === "card" && !game.users.get(String(doc.author))?.isGM && !isWellFormed(doc.system);
  return forged ? { ...doc, type: "base" } : doc;
}

export function readDoc(uuid: string): Doc | undefined {
  const document = lookUp(uuid);
  return document && plain(document);
}

const actorAt = (uuid: string): Actor.Implementation | undefined =>
  lookUp(uuid) as unknown as Actor.Implementation | undefined;

function turnOf(uuid: string): Turn | undefined {
  for (const combat of game.combats) {
    const own = combat.started ? combat.combatants.filter((combatant) => combatant.actor?.uuid === uuid) : [];
    if (own.length)
      return { combat: combat.id, round: combat.round, acting: own.some(({ id }) => id === combat.combatant?.id) };
  }
  return undefined;
}

function sideOf(uuid: string, scene: Scene | undefined): Side {
  const actor = actorAt(uuid);
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const disposition = (tokenOf(uuid, scene) ?? actor?.prototypeToken)?.disposition;
  if (actor?.hasPlayerOwner || disposition === FRIENDLY) return "friendly";
  return disposition === HOSTILE ? "hostile" : "neutral";
}

function inside(parent: string, documentName: string): string[] {
  const held = parent ? lookUp(parent)?.getEmbeddedCollection(documentName) : game.collections.get(documentName);
  return Array.from((held ?? []) as Iterable<Live>, ({ uuid }) => uuid);
}

/** The world as the rules read it, seen from a scene. */
export function sourceOn(sceneUuid: string): Source {
  const scene = game.scenes.get(idOf(sceneUuid));
  const spots = new Map<string, Spot | undefined>();
  const source: Source = {
    now: game.time.worldTime,
    roundSeconds: CONFIG.time.roundTime,
    stage: scene && stageOf(scene),
    translate,
    newId: () => foundry.utils.randomID(),
    newYearAfter(time) {
      const { calendar } = game.time;
      return calendar.componentsToTime({ year: calendar.timeToComponents(time).year + 1 });
    },
    monthLength(time) {
      const { calendar } = game.time;
      const { month, leapYear } = calendar.timeToComponents(time);
      const current = calendar.months?.values[month];
      const days = (leapYear ? current?.leapDays : null) ?? current?.days ?? calendar.days.daysPerYear / 12;
      return days * calendar.componentsToTime({ day: 1 });
    },
    setting: (id) => settings().get(SYSTEM, id),
    user(id) {
      const user = game.users.get(id);
      return user && viewerOf(user);
    },
    read: readDoc,
    inside,
    ofType,
    shipped,
    dueBy: (time) => dueBy(time, new World(source, book(), me())),
    isPlayers: (uuid) => actorAt(uuid)?.hasPlayerOwner ?? false,
    sideOf: (uuid) => sideOf(uuid, scene),
    turnOf,
    present: () => [...new Set(scene?.tokens.contents.flatMap((token) => token.actor?.uuid ?? []))],
    spotOf(uuid) {
      if (!spots.has(uuid)) spots.set(uuid, spotOf(uuid, scene));
      return spots.get(uuid);
    },
    gap: (from, to) => scene && gapOn(scene, from, to),
  };
  return source;
}

export const viewedScene = (): string => sceneInView()?.uuid ?? "";

/** A fresh snapshot for this client's user. Take one for each piece of work, and never keep it. */
export const snapshot = (): World => new World(sourceOn(viewedScene()), book(), me());
