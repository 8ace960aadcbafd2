export const COMBAT_PARTS = {};
