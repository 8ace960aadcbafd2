export const SPIRIT_PARTS = {};
