import { uniq } from "es-toolkit";
import { optionsOf, select, textBox, type Field } from "../../../../engine/form.ts";
import { identifierOf } from "../../../../engine/identifier.ts";
import type { Doc } from "../../../../engine/kind.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { say } from "../../../../engine/words.ts";
import type { World } from "../../../../engine/world.ts";
import { MORTAL, SPIRIT } from "../kinds/beings.ts";
import { SKILL } from "../kinds/skills.ts";
import type { Spell } from "../kinds/spells.ts";
import { WEAPON_TYPES } from "../kinds/things.ts";

/** The "(type)" or "(skill)" of a spell, which is chosen when the spell is gained. */

function suggestionsFor(world: World, gainer: Doc, of: Spell["variantOf"]): string[] {
  if (of === "skill") return [...world.within(SKILL, gainer), ...world.catalogue(SKILL)].map(({ name }) => name);
  const animals = world.catalogue(MORTAL).filter(({ system }) => !system.characteristics.int);
  const beings = [...(of === "spirit" ? [] : animals), ...(of === "animal" ? [] : world.catalogue(SPIRIT))];
  return beings.map(({ system }) => system.species).filter(Boolean);
}

export function variantField(
  world: World,
  gainer: Doc,
  { variantOf, variant }: Spell,
  value: string,
): Field | undefined {
  if (variantOf === "none" || variant) return undefined;
  const label = say(`choices.variantOf.${variantOf}`);
  if (variantOf === "weapon")
    return select("variant", label, value || WEAPON_TYPES[0], optionsOf("weaponType", WEAPON_TYPES));
  return { ...textBox("variant", label, value), suggestions: uniq(suggestionsFor(world, gainer, variantOf)).sort() };
}

/** The variant that the gained spell will have. */
export function checkVariant({ name, system: { variantOf, variant } }: Doc<Spell>, given: string): string {
  if (variantOf === "none" || variant) return variant;
  const chosen =
    variantOf === "weapon" ? WEAPON_TYPES.find((type) => type === identifierOf(given)) : given.replace(/\s+/g, " ");
  return chosen || refuse("cast.needsVariant", { spell: name, what: say(`choices.variantOf.${variantOf}`) });
}
