import type { Holiness, HolyDay } from "./calendar.ts";
import type { Rune } from "./runes.ts";

export interface Deity {
  name: string;
  runes: Rune[];
  holyDays: HolyDay[];
}

const on =
  (holiness: Holiness) =>
  (
    loreWeekday: HolyDay["loreWeekday"],
    loreWeek: HolyDay["loreWeek"] = "every",
    loreSeason: HolyDay["loreSeason"] = "every",
  ): HolyDay => ({ holiness, loreSeason, loreWeek, loreWeekday });

/** The weekly minor holy days are our suggestion. */
const [minor, seasonal, high] = [on("minor"), on("seasonal"), on("high")];

/** By identifier. */
export const DEITIES = {
  "chalana-arroy": {
    name: "Chalana Arroy",
    runes: ["harmony", "life"],
    holyDays: [minor("wildday"), seasonal("wildday", "fertility"), high("every", "fate", "sacredTime")],
  },
  "daka-fal": {
    name: "Daka Fal",
    runes: ["man", "spirit"],
    holyDays: [minor("freezeday"), high("every", "every", "sacredTime")],
  },
  ernalda: {
    name: "Ernalda",
    runes: ["earth", "life", "harmony"],
    holyDays: [minor("clayday"), seasonal("clayday", "fertility"), high("every", "fertility", "earth")],
  },
  humakt: {
    name: "Humakt",
    runes: ["death", "truth"],
    holyDays: [
      minor("windsday"),
      seasonal("waterday", "death", "sea"),
      seasonal("fireday", "death", "fire"),
      seasonal("clayday", "death", "earth"),
      seasonal("freezeday", "death", "dark"),
      high("windsday", "death", "storm"),
    ],
  },
  issaries: {
    name: "Issaries",
    runes: ["harmony", "movement"],
    holyDays: [minor("wildday"), seasonal("wildday", "movement"), high("wildday", "every", "sacredTime")],
  },
  "lhankor-mhy": {
    name: "Lhankor Mhy",
    runes: ["truth", "stasis"],
    holyDays: [minor("godsday"), seasonal("godsday", "truth"), high("godsday", "every", "sacredTime")],
  },
  orlanth: {
    name: "Orlanth",
    runes: ["air", "movement", "mastery"],
    holyDays: [
      minor("windsday"),
      seasonal("windsday", "movement"),
      seasonal("windsday", "every", "sacredTime"),
      high("windsday", "movement", "storm"),
    ],
  },
  "seven-mothers": {
    name: "Seven Mothers",
    runes: ["moon", "life", "death"],
    holyDays: [minor("wildday"), seasonal("wildday", "illusion"), high("godsday", "disorder", "dark")],
  },
  "storm-bull": {
    name: "Storm Bull",
    runes: ["air", "beast", "death"],
    holyDays: [
      minor("wildday"),
      seasonal("freezeday", "stasis", "sea"),
      seasonal("waterday", "stasis", "fire"),
      seasonal("clayday", "stasis", "earth"),
      seasonal("windsday", "stasis", "dark"),
      seasonal("fireday", "stasis", "storm"),
      high("wildday", "stasis", "storm"),
    ],
  },
  waha: {
    name: "Waha",
    runes: ["man", "death"],
    holyDays: [
      minor("godsday"),
      seasonal("godsday", "death"),
      high("godsday", "death", "dark"),
      high("freezeday", "fertility", "dark"),
    ],
  },
  yelmalio: {
    name: "Yelmalio",
    runes: ["light", "truth"],
    holyDays: [minor("fireday"), seasonal("fireday", "truth"), high("fireday", "truth", "fire")],
  },
} satisfies Record<string, Deity>;
