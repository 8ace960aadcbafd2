import { defineFormulaScope } from "../../../engine/sheet.ts";
import { scopeOf } from "../rules/casting/spellcast.ts";
import { SPELL } from "../rules/kinds/spells.ts";

export const SPELL_SHEET = [
  defineFormulaScope({
    sort: SPELL,
    scope: ({ system: spell }) => scopeOf({ spell, level: spell.baseLevel, mp: 1, purchases: {} }),
  }),
];
