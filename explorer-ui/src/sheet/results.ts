import { isObject, type Json } from "../json/json";
import { rowsIn } from "../reply/table/rows";
import { messageOf } from "../runs/outcomes";
import type { Entry } from "../runs/types";

/** What the run said of each row, and once it has ended the rows that it had not reached. The plan has their labels. */
export function resultsOf(reported: Entry[], planned: Entry[], hasEnded: boolean): Entry[] {
  const labels = new Map(planned.map(({ row, label }) => [row, label]));
  const rows = new Set(reported.map(({ row }) => row));
  const rest = planned.filter(({ row }) => hasEnded && !rows.has(row));
  return [...reported, ...rest].map((entry) => ({
    ...entry,
    label: labels.get(entry.row),
    outcome: entry.outcome === "planned" ? "unreported" : entry.outcome,
  }));
}

/** A row that was applied in part, or may have been, is left out: running it again could repeat a write. */
export const failuresIn = (entries: Entry[]): [row: number, message: string][] =>
  entries
    .filter(({ outcome }) => outcome === "failed" || outcome === "refused")
    .map((entry) => [entry.row ?? 0, messageOf(entry) ?? ""]);

/** The replies as rows of a sheet, each with the number of the row that asked for it. */
export function repliesIn(entries: Entry[], itemsPath: string | undefined): Json[] {
  return entries.flatMap(({ row, body }) => {
    if (body === undefined || body === null) return [];
    const items: Json[] = itemsPath || Array.isArray(body) ? (rowsIn(body, itemsPath) ?? [body]) : [body];
    return items.map((item) => ({ sheetRow: row, ...(isObject(item) ? item : { value: item }) }));
  });
}
