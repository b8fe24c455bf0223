const MINUTE = 60_000;

export const timeZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** A picker's wall-clock time, in the browser's zone, as UTC. */
export function toInstant(picked: string): string {
  const date = new Date(picked);
  return Number.isNaN(date.getTime()) ? "" : date.toISOString();
}

/** An instant as the wall-clock time that a picker shows. */
export function toPicked(instant: string): string {
  const date = new Date(instant);
  if (Number.isNaN(date.getTime())) return "";
  return new Date(date.getTime() - date.getTimezoneOffset() * MINUTE).toISOString().slice(0, 16);
}

/** By the calendar, since a day is not 24 hours when the clocks change. */
const midnight = (now: Date, days: number) => new Date(now.getFullYear(), now.getMonth(), now.getDate() + days);
const hoursBefore = (now: Date, hours: number) => new Date(now.getTime() - hours * 60 * MINUTE);
const interval = (start: Date, end: Date) => `${start.toISOString()}/${end.toISOString()}`;

export const INTERVAL_PRESETS = {
  "Last hour": (now: Date) => interval(hoursBefore(now, 1), now),
  Today: (now: Date) => interval(midnight(now, 0), midnight(now, 1)),
  Yesterday: (now: Date) => interval(midnight(now, -1), midnight(now, 0)),
  "Last 7 days": (now: Date) => interval(hoursBefore(now, 7 * 24), now),
  "Last 30 days": (now: Date) => interval(hoursBefore(now, 30 * 24), now),
};
