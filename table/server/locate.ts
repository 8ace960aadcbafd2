import { chunk } from "es-toolkit";
import { mergeDelta } from "../common/delta.ts";
import type { Data } from "../common/objects.ts";
import { childrenOf, embeddedField, type Source } from "../common/protocol.ts";
import type { Store } from "./store.ts";

export interface Located {
  documentName: string;
  source: Source;
  parent: Located | null;
}

export const baseActorOf = (store: Store, token: Source) => store.collection("Actor").get(String(token.actorId));

export function actorOf(store: Store, token: Source): Source | undefined {
  const base = baseActorOf(store, token);
  return base && !token.actorLink ? mergeDelta(base, (token.delta ?? {}) as Data) : base;
}

export function findChild(store: Store, parent: Located | null, documentName: string, id: string): Source | undefined {
  if (!parent) return store.collection(documentName).get(id);
  if (parent.documentName === "Token" && documentName === "Actor") {
    return !parent.source.actorLink && parent.source.actorId === id ? actorOf(store, parent.source) : undefined;
  }
  return childrenOf(parent.source, embeddedField(parent.documentName, documentName)).find(({ _id }) => _id === id);
}

export function locate(store: Store, uuid: string | null): Located | null {
  return chunk(uuid?.split(".") ?? [], 2).reduce<Located | null>((parent, [documentName = "", id = ""]) => {
    const source = findChild(store, parent, documentName, id);
    if (!source) throw new Error(`${documentName} "${id}" does not exist!`);
    return { documentName, source, parent };
  }, null);
}
