import { anyOf, type DocOf } from "../../../../engine/kind.ts";
import { BINDING } from "./binding.ts";
import { ARMOUR, GEAR, WEAPON } from "./things.ts";

/** Every item that is a physical object, and so can have a spell cast on it. */
export const OBJECT = anyOf(GEAR, WEAPON, ARMOUR, BINDING);

export type Thing = DocOf<typeof OBJECT>;
