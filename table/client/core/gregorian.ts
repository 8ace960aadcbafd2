const MONTH_DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

const nameOf = (date: Date, part: Intl.DateTimeFormatOptions): string => date.toLocaleDateString("en", part);

/** The calendar of a world whose system sets none. */
export const SIMPLIFIED_GREGORIAN_CALENDAR_CONFIG = {
  name: "Simplified Gregorian",
  years: { yearZero: 0, firstWeekday: 0, leapYear: { leapStart: 8, leapInterval: 4 } },
  months: {
    values: MONTH_DAYS.map((days, index) => ({
      name: nameOf(new Date(2001, index), { month: "long" }),
      ordinal: index + 1,
      days,
      leapDays: days === 28 ? 29 : days,
    })),
  },
  days: {
    // 2001 began on a Monday.
    values: [1, 2, 3, 4, 5, 6, 7].map((ordinal) => ({
      name: nameOf(new Date(2001, 0, ordinal), { weekday: "long" }),
      ordinal,
    })),
    daysPerYear: 365,
    hoursPerDay: 24,
    minutesPerHour: 60,
    secondsPerMinute: 60,
  },
  seasons: null,
};
