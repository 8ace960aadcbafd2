import { throughJSON } from "../../common/objects.ts";
import { COLLECTIONS, type Operation, type Welcome } from "../../common/protocol.ts";
import { Hooks } from "../core/hooks.ts";
import { ActiveEffectTypeDataModel } from "../data/effect-model.ts";
import { ActiveEffect } from "./active-effect.ts";
import { Actor } from "./actor.ts";
import { ChatMessage } from "./chat-message.ts";
import { Combat } from "./combat.ts";
import { Combatant } from "./combatant.ts";
import { CompendiumCollection } from "./compendium.ts";
import { configOf, documentConfig } from "./config.ts";
import { ask, socket } from "./connection.ts";
import { expireEffects } from "./effect-expiry.ts";
import { Folder } from "./folder.ts";
import { Item } from "./item.ts";
import { JournalEntry, JournalEntryPage } from "./journal.ts";
import { Macro } from "./macro.ts";
import { AmbientLightDocument, Level, RegionDocument, WallDocument } from "./placeables.ts";
import { receive } from "./receive.ts";
import { Scene } from "./scene.ts";
import { TokenDocument } from "./token.ts";
import { User } from "./user.ts";
import { loadSettings, worldSettings } from "./world-settings.ts";
import { session, world, worldCollection } from "./world.ts";

export const documentClasses = {
  ActiveEffect,
  Actor,
  AmbientLightDocument,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Level,
  Macro,
  RegionDocument,
  Scene,
  TokenDocument,
  User,
  WallDocument,
};

for (const documentClass of Object.values(documentClasses))
  configOf(documentClass.documentName).documentClass = documentClass;
documentConfig.ActiveEffect.dataModels.base = ActiveEffectTypeDataModel;

let welcome: Welcome;
/** Writes that arrive while the system is still loading. */
const early: (() => void)[] = [];

function listen(): void {
  socket.on("written", (operations: Operation[], userId: string) => {
    const apply = () => void receive(throughJSON(operations), userId);
    if (session.documentsReady) apply();
    else early.push(apply);
  });
  socket.on("presence", (userId: string, active: boolean) => {
    session.activeUsers[active ? "add" : "delete"](userId);
    if (session.documentsReady) Hooks.callAll("userConnected", world.users.get(userId), active);
  });
}

/** Joins the table as `gm`, `gm2`, `player1` or `player2`, and fetches the world. */
export async function connect(user: string): Promise<Welcome> {
  socket.auth = { user };
  await new Promise<void>((resolve, reject) => socket.once("connect", resolve).once("connect_error", reject).connect());
  welcome = await ask("join", {}, (joined: Welcome) => {
    Object.assign(session, {
      userId: joined.userId,
      manifest: joined.manifest,
      activeUsers: new Set(joined.activeUsers),
    });
    loadSettings(joined.settings);
    listen();
    return joined;
  });
  for (const [name, types] of Object.entries(session.manifest.documentTypes ?? {})) {
    for (const type of Object.keys(types)) configOf(name).typeLabels[type] = `TYPES.${name}.${type}`;
  }
  return welcome;
}

function checkModels(): void {
  for (const [name, { dataModels, documentClass }] of Object.entries(documentConfig)) {
    const undeclared = Object.keys(dataModels).find((type) => !documentClass.TYPES.includes(type));
    if (undeclared)
      throw new Error(`The ${name} type "${undeclared}" has a model but is not in the manifest's documentTypes.`);
  }
  for (const [type, { schema }] of Object.entries(documentConfig.ActiveEffect.dataModels)) {
    if (!schema.has("changes")) throw new Error(`The ActiveEffect model "${type}" must have a changes field.`);
  }
}

/** Builds the documents, with the classes and models that the system has registered by now. */
export function openWorld(): void {
  checkModels();
  for (const pack of welcome.packs.map((data) => new CompendiumCollection(data)))
    world.packs.set(pack.collection, pack);
  const collections = Object.keys(COLLECTIONS).flatMap((name) => worldCollection(name) ?? []);
  for (const collection of collections) {
    for (const source of welcome.documents[collection.documentName]?.splice(0) ?? []) {
      try {
        collection.set(source._id, new collection.documentClass(source));
      } catch (error) {
        collection.invalidDocumentIds.add(source._id);
        Hooks.onError("openWorld", error, { msg: `Failed to initialize ${collection.documentName} [${source._id}].` });
      }
    }
  }
  session.documentsReady = true;
  for (const collection of collections) for (const document of collection) document._safePrepareData();
  for (const apply of early.splice(0)) apply();
  worldSettings.onChange((key) => {
    if (key === "core.time") expireEffects();
  });
}
