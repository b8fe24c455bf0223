import { isObject, type Json, type JsonObject } from "../../json/json";

/** The server keeps deeper objects in one cell. */
const DEEPEST = 12;

/** The dotted names that the server gives the rows' fields, in order of first appearance. */
export function exportColumns(rows: Json[]): string[] {
  const names = new Set<string>();
  const parents = new Set<string>();
  function visit(object: JsonObject, prefix: string, depth: number) {
    for (const [key, value] of Object.entries(object)) {
      const name = prefix + key.replace(/[\\.]/g, "\\$&");
      if (isObject(value) && depth < DEEPEST && Object.keys(value).length > 0) {
        parents.add(name);
        visit(value, `${name}.`, depth + 1);
      } else names.add(name);
    }
  }
  for (const row of rows) visit(isObject(row) ? row : { value: row }, "", 0);
  // Choosing a parent that is null in some rows would bring all its fields along.
  return [...names].filter((name) => !parents.has(name));
}
