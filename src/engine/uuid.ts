/** A UUID is a path of pairs, `Scene.a.Token.b.Actor.c`, after `Compendium.<package>.<pack>` if it is in one. */
const LAST_PAIR = /\.?[^.]+\.[^.]+$/;

export const idOf = (uuid: string): string => uuid.slice(uuid.lastIndexOf(".") + 1);

export const documentNameOf = (uuid: string): string => uuid.split(".").at(-2) ?? "";

export const isPacked = (uuid: string): boolean => uuid.startsWith("Compendium.");

/** The document that this one is embedded in, or blank. */
export function parentOf(uuid: string): string {
  const parent = uuid.replace(LAST_PAIR, "");
  return parent === uuid || (isPacked(parent) && parent.split(".").length <= 3) ? "" : parent;
}

export function ancestorsOf(uuid: string): string[] {
  const parent = parentOf(uuid);
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

/** The actor that is, or holds, this document; or blank. */
export function bearerOf(uuid: string): string {
  return [uuid, ...ancestorsOf(uuid)].find((each) => documentNameOf(each) === "Actor") ?? "";
}

export function uuidIn(parent: string, documentName: string, id: string): string {
  return parent ? `${parent}.${documentName}.${id}` : `${documentName}.${id}`;
}
