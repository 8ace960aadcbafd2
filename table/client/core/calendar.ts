import { DataModel, fields } from "../data/index.ts";

export interface TimeComponents {
  year: number;
  day: number;
  hour: number;
  minute: number;
  second: number;
  month: number;
  dayOfMonth: number;
  dayOfWeek: number;
  season: number | undefined;
  leapYear: boolean;
}

interface Named {
  name: string;
  ordinal: number;
}

type Span = Record<"monthStart" | "monthEnd" | "dayStart" | "dayEnd", number | null>;
type Moment = number | Partial<TimeComponents>;

const NULLABLE = { required: true, nullable: true, initial: null };

const text = (blank: boolean) => new fields.StringField({ required: !blank, blank });
const number = (options: object = {}) => new fields.NumberField({ required: true, nullable: false, ...options });
const bound = () => number({ ...NULLABLE, min: 0, integer: true });
const named = () => ({ name: text(false), abbreviation: text(true) });
const ordinal = () => number({ min: 1, integer: true });

function within(value: number, start: number | null, end: number | null): boolean {
  if (start === null || end === null) return false;
  return start <= end ? value >= start && value <= end : value >= start || value <= end;
}

/** Components count from zero. Only years, days, hours, minutes and seconds make up a time. */
export class CalendarData extends DataModel {
  declare name: string;
  declare years: {
    yearZero: number;
    firstWeekday: number;
    leapYear: { leapStart: number; leapInterval: number } | null;
  } | null;
  declare months: { values: (Named & { days: number; leapDays?: number | null })[] } | null;
  declare days: { values: Named[] } & Record<
    "daysPerYear" | "hoursPerDay" | "minutesPerHour" | "secondsPerMinute",
    number
  >;
  declare seasons: { values: (Span & { name: string })[] } | null;

  static override defineSchema() {
    const { ArrayField, SchemaField } = fields;
    const leapYear = new SchemaField({ leapStart: number(), leapInterval: ordinal() }, NULLABLE);
    const leapDays = number({ required: false, nullable: true });
    const month = new SchemaField({ ...named(), ordinal: ordinal(), days: number(), leapDays });
    const season = new SchemaField({
      ...named(),
      monthStart: bound(),
      monthEnd: bound(),
      dayStart: bound(),
      dayEnd: bound(),
    });
    return {
      name: text(false),
      description: text(true),
      years: new SchemaField({ yearZero: number(), firstWeekday: number({ min: 0 }), leapYear }, NULLABLE),
      months: new SchemaField({ values: new ArrayField(month) }, NULLABLE),
      days: new SchemaField({
        values: new ArrayField(new SchemaField({ ...named(), ordinal: ordinal() })),
        daysPerYear: number({ positive: true }),
        hoursPerDay: number({ positive: true }),
        minutesPerHour: number({ positive: true }),
        secondsPerMinute: number({ positive: true }),
      }),
      seasons: new SchemaField({ values: new ArrayField(season) }, NULLABLE),
    };
  }

  static formatTimestamp(calendar: CalendarData, time: TimeComponents): string {
    const pad = (value: number, width = 2): string => String(value).padStart(width, "0");
    const month = calendar.months?.values[time.month]?.ordinal ?? 1;
    const clock = [time.hour, time.minute, time.second].map((value) => pad(value)).join(":");
    return `${pad(time.year, 4)}-${pad(month)}-${pad(time.dayOfMonth + 1)} ${clock}`;
  }

  isLeapYear(year: number): boolean {
    return daysBefore(this, year + 1) - daysBefore(this, year) > this.days.daysPerYear;
  }

  componentsToTime({ year = 0, day = 0, hour = 0, minute = 0, second = 0 }: Partial<TimeComponents>): number {
    const { hoursPerDay, minutesPerHour, secondsPerMinute } = this.days;
    return (
      (((daysBefore(this, year) + day) * hoursPerDay + hour) * minutesPerHour + minute) * secondsPerMinute + second
    );
  }

  timeToComponents(time = 0): TimeComponents {
    const { daysPerYear, hoursPerDay, minutesPerHour, secondsPerMinute, values: week } = this.days;
    const [minutes, second] = divide(time, secondsPerMinute);
    const [hours, minute] = divide(minutes, minutesPerHour);
    const [days, hour] = divide(hours, hoursPerDay);
    let year = Math.floor(days / daysPerYear);
    while (daysBefore(this, year) > days) year--;
    const day = days - daysBefore(this, year);
    const leapYear = this.isLeapYear(year);
    let [month, dayOfMonth] = [0, day];
    for (const { days: usual, leapDays } of this.months?.values ?? []) {
      const length = leapYear ? (leapDays ?? usual) : usual;
      if (dayOfMonth < length) break;
      [month, dayOfMonth] = [month + 1, dayOfMonth - length];
    }
    const [, dayOfWeek] = divide(days + (this.years?.firstWeekday ?? 0), week.length);
    const season = this.seasons?.values.findIndex(
      (span) => within(day + 1, span.dayStart, span.dayEnd) || within(month + 1, span.monthStart, span.monthEnd),
    );
    return { year, day, hour, minute, second, month, dayOfMonth, dayOfWeek, season, leapYear };
  }

  add(start: Moment, delta: Moment): TimeComponents {
    return this.timeToComponents(toSeconds(this, start) + toSeconds(this, delta));
  }

  format(time: Moment, formatter: string | typeof CalendarData.formatTimestamp = "timestamp"): string {
    const components = this.timeToComponents(toSeconds(this, time));
    if (typeof formatter === "function") return formatter(this, components);
    if (formatter === "timestamp") return CalendarData.formatTimestamp(this, components);
    throw new Error(`The time formatter ${formatter} is not on the practice table.`);
  }
}

function divide(value: number, by: number): [whole: number, rest: number] {
  const whole = Math.floor(value / by);
  return [whole, value - whole * by];
}

function daysBefore({ years, days }: CalendarData, year: number): number {
  const leap = years?.leapYear;
  return year * days.daysPerYear + (leap ? Math.max(0, Math.ceil((year - leap.leapStart) / leap.leapInterval)) : 0);
}

export function toSeconds(calendar: CalendarData, moment: Moment): number {
  return typeof moment === "number" ? moment : calendar.componentsToTime(moment);
}
