import { COLLECTIONS, type Manifest } from "../../common/protocol.ts";
import { Collection } from "../data/collection.ts";
import type { Actor } from "./actor.ts";
import type { ChatMessage } from "./chat-message.ts";
import { WorldCollection } from "./collections.ts";
import type { Combat } from "./combat.ts";
import type { CompendiumCollection } from "./compendium.ts";
import type { Folder } from "./folder.ts";
import type { Item } from "./item.ts";
import type { JournalEntry } from "./journal.ts";
import type { Macro } from "./macro.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

/** A token as it is drawn. */
export interface Placeable {
  readonly document: TokenDocument;
}

/** What the documents need to know of the map. The stage replaces these. */
export const view = {
  scene: null as Scene | null,
  objectFor: (_token: TokenDocument): Placeable | null => null,
  controlled: (): Placeable[] => [],
  show: (_scene: Scene): unknown => undefined,
};

class Users extends WorldCollection<User> {
  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get current(): User {
    return world.user;
  }

  get activeGM(): User | null {
    return this.find((user) => user.active && user.isGM) ?? null;
  }
}

class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  get viewed(): Scene | undefined {
    return view.scene ?? undefined;
  }

  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
}

class Combats extends WorldCollection<Combat> {
  get combats(): Combat[] {
    return this.filter(({ scene }) => !scene || scene === world.scenes.current);
  }

  get active(): Combat | undefined {
    return this.combats.find((combat) => combat.active);
  }

  get viewed(): Combat | null {
    return this.active ?? this.combats[0] ?? null;
  }
}

export const session = {
  userId: "",
  manifest: { id: "", version: "" } as Manifest,
  activeUsers: new Set<string>(),
  /** No document is prepared until all of the world's exist. */
  documentsReady: false,
};

export const world = {
  users: new Users("User"),
  folders: new WorldCollection<Folder>("Folder"),
  actors: new WorldCollection<Actor>("Actor"),
  items: new WorldCollection<Item>("Item"),
  scenes: new Scenes("Scene"),
  combats: new Combats("Combat"),
  journal: new WorldCollection<JournalEntry>("JournalEntry"),
  macros: new WorldCollection<Macro>("Macro"),
  messages: new WorldCollection<ChatMessage>("ChatMessage"),
  packs: new Collection<CompendiumCollection>(),

  get user(): User {
    const user = world.users.get(session.userId);
    if (!user) throw new Error("There is no game.user until the setup hook.");
    return user;
  },
};

export function worldCollection(documentName: string): WorldCollection | undefined {
  return documentName in COLLECTIONS ? world[COLLECTIONS[documentName as keyof typeof COLLECTIONS]] : undefined;
}
