import { isObject, type Json } from "../json/json";
import { rowsIn } from "../reply/table/rows";
import type { Entry } from "../runs/types";

/** What the run said of each row, and then the rows that it had not reached when it ended. */
export function withUnreported(reported: Entry[], planned: Entry[]): Entry[] {
  const rows = new Set(reported.map(({ row }) => row));
  const unreported = (entry: Entry): Entry =>
    entry.outcome === "planned" ? { ...entry, outcome: "unreported" } : entry;
  return [...reported, ...planned.filter(({ row }) => !rows.has(row)).map(unreported)];
}

/** A row whose outcome is unknown is left out, since running it again could repeat a write. */
export const failuresIn = (entries: Entry[]): [row: number, message: string][] =>
  entries
    .filter(({ outcome }) => outcome === "failed" || outcome === "refused")
    .map(({ row, message }) => [row ?? 0, message ?? ""]);

/** The replies as rows of a sheet, each with the number of the row that asked for it. */
export function repliesIn(entries: Entry[], itemsPath: string | undefined): Json[] {
  return entries.flatMap(({ row, body }) => {
    if (body === undefined || body === null) return [];
    const items: Json[] = itemsPath || Array.isArray(body) ? (rowsIn(body, itemsPath) ?? [body]) : [body];
    return items.map((item) => ({ sheetRow: row, ...(isObject(item) ? item : { value: item }) }));
  });
}
