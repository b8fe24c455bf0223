import { asObject, isContainer, isNumeric, isObject, textOf, type Json, type JsonObject } from "../../json/json";
import { looksLikeId, nameOf } from "../../json/names";
import { valueAt } from "../../json/path";
import { countOf } from "../../schema/labels";

const isObjectList = (value: Json): value is JsonObject[] => Array.isArray(value) && value.every(isObject);

/** The list that a reply is, or wraps. An object with an id of its own is a thing, not a wrapper. */
export function rowsIn(body: Json, itemsPath?: string): JsonObject[] | undefined {
  const declared = itemsPath && !Array.isArray(body) ? valueAt(body, itemsPath.split(".")) : body;
  if (isObjectList(declared)) return declared;
  const wrapper = asObject(body);
  if (Object.keys(wrapper).some((name) => /^id$|Id$/.test(name))) return undefined;
  const lists = Object.values(wrapper).filter(isObjectList);
  return lists.length === 1 ? lists[0] : undefined;
}

export function totalIn(body: Json): number | undefined {
  const { total, totalHits, totalResults } = asObject(body);
  return [total, totalHits, totalResults].find((count) => typeof count === "number");
}

/** A referenced object shows as its name, where the reply gives one. */
export function cellText(value: Json): string {
  if (value === null) return "";
  if (Array.isArray(value)) {
    const names = value.map((item) => (isContainer(item) ? nameOf(item) : textOf(item)));
    return names.includes(undefined) ? countOf(value.length, "item") : names.join(", ");
  }
  return isObject(value) ? (nameOf(value) ?? textOf(value.id ?? value)) : textOf(value);
}

const LEADING = ["name", "displayName", "key", "email", "title", "department", "state"];

/** Every column, with those that people read ahead of ids, links and nested data. */
export function columnsOf(rows: JsonObject[]): string[] {
  const samples = new Map<string, Json>();
  for (const row of rows) for (const name in row) samples.set(name, samples.get(name) ?? row[name]);
  function rank(name: string): number {
    if (LEADING.includes(name)) return LEADING.indexOf(name) - LEADING.length;
    const sample = samples.get(name);
    if (/Uri$/.test(name)) return 3;
    if (isContainer(sample) && !nameOf(sample)) return 2;
    return looksLikeId(textOf(sample)) ? 1 : 0;
  }
  return [...samples.keys()].sort((a, b) => rank(a) - rank(b));
}

/** In a task's rows, these only back up the other columns. */
export const isDetail = (column: string): boolean => /Ids?$|^(id|params|interval)$/.test(column);

/** In the task's own order, with the details last. */
export function flatColumnsOf(rows: JsonObject[]): string[] {
  const filled = new Set(rows.flatMap((row) => Object.keys(row).filter((name) => row[name] !== null)));
  const rank = (name: string) => (isDetail(name) ? 2 : filled.has(name) ? 0 : 1);
  return [...new Set(rows.flatMap(Object.keys))].sort((a, b) => rank(a) - rank(b));
}

/** In pixels, judged by the first rows, since most are never drawn. */
export function columnWidth(rows: JsonObject[], column: string): number {
  const lengths = rows.slice(0, 100).map((row) => cellText(row[column]).length);
  return 40 + 7 * Math.min(Math.max(column.length + 3, ...lengths), 40);
}

export function filterRows(rows: JsonObject[], filter: string): JsonObject[] {
  const wanted = filter.trim().toLowerCase();
  if (!wanted) return rows;
  return rows.filter((row) => Object.values(row).some((value) => cellText(value).toLowerCase().includes(wanted)));
}

export interface Sort {
  column: string;
  direction: "ascending" | "descending";
}

const collator = new Intl.Collator(undefined, { numeric: true });

export function sortRows(rows: JsonObject[], sort: Sort | undefined): JsonObject[] {
  if (!sort) return rows;
  const sign = sort.direction === "ascending" ? 1 : -1;
  return rows
    .map((row) => {
      const text = cellText(row[sort.column]);
      return { row, text, number: isNumeric(row[sort.column]) ? Number(text) : NaN };
    })
    .sort((a, b) => sign * (a.number - b.number || collator.compare(a.text, b.text)))
    .map(({ row }) => row);
}
