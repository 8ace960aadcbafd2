export const MAP_PARTS = {};
