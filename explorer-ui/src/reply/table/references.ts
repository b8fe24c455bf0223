/** Finds the cells that hold an id without its name, and puts names in. */
import { asObject, type Json, type JsonObject } from "../../json/json";
import { looksLikeId, nameOf } from "../../json/names";

export interface Reference extends JsonObject {
  id: string;
  field: string;
  selfUri?: string;
}

/** As many as the server looks up at once. */
const MOST_REFERENCES = 100;

function namelessId(value: Json): string | undefined {
  const id = typeof value === "string" ? value : nameOf(value) ? undefined : asObject(value).id;
  return typeof id === "string" && looksLikeId(id) ? id : undefined;
}

/** `queueId`, `queueIds` and `queue` all hold what a path calls `queueId`. */
const stemOf = (column: string) => column.replace(/Ids?$|s$/, "");

/** The first distinct ones. A row's own id, such as `conversationId` in a list of conversations, is none. */
export function referencesIn(rows: JsonObject[], columns: string[], path: string): Reference[] {
  const foreign = columns.filter((column) => column !== "id" && !path.includes(`/${stemOf(column)}s`));
  const found = new Map<string, Reference>();
  for (const row of rows) {
    for (const column of foreign) {
      const cell = row[column];
      for (const value of Array.isArray(cell) ? cell : [cell]) {
        const id = namelessId(value);
        if (!id || found.has(id)) continue;
        const { selfUri } = asObject(value);
        found.set(id, { id, field: `${stemOf(column)}Id`, ...(typeof selfUri === "string" && { selfUri }) });
        if (found.size === MOST_REFERENCES) return [...found.values()];
      }
    }
  }
  return [...found.values()];
}

export function withNames(value: Json, names: Record<string, string>): Json {
  if (Array.isArray(value)) return value.map((item) => withNames(item, names));
  const id = namelessId(value);
  return id && names[id] ? { id, name: names[id] } : value;
}
