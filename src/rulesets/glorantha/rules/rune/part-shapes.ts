export const RUNE_PARTS = {};
