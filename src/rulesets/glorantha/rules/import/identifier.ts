import { identifierOf } from "../../../../engine/identifier.ts";

/** "Summon Spirit (type)" is `summon-spirit`. */
export const identifierIn = (name: string): string => identifierOf(name.replace(/\([^()]*\)/g, ""));
