/**
 * A draft is params with holes. A field that is shown but blank holds `undefined`, so a literal `""`,
 * `null`, `[]` or `{}` is always something the user asked for or the platform gave.
 */
import { asObject, isContainer, membersOf, type Json, type JsonObject } from "../json/json";
import { valueAt, withValue, type Path } from "../json/path";
import { bodySchema, typeOf, type Schema } from "../schema/schema";

/** Drops the holes, and any container that held nothing else. */
export function clean(draft: Json): Json {
  const members = membersOf(draft);
  if (!isContainer(draft) || members.length === 0) return draft;
  const kept = members
    .map(([step, member]) => [step, clean(member)] as const)
    .filter(([, value]) => value !== undefined);
  if (kept.length === 0) return undefined;
  return Array.isArray(draft) ? kept.map(([, value]) => value) : Object.fromEntries(kept);
}

/** What Run sends. A required body that needs no fields goes as `{}`. */
export function paramsOf(draft: JsonObject, input: Schema): JsonObject {
  const params = asObject(clean(draft));
  const needsBody = input.required?.includes("body") && typeOf(bodySchema(input)) === "object";
  return needsBody && params.body === undefined ? { ...params, body: {} } : params;
}

/** Takes a field off the form. Emptying a list that the platform holds is a request to clear it. */
export function without(draft: JsonObject, path: Path, current: JsonObject): JsonObject {
  const parentPath = path.slice(0, -1);
  const parent = valueAt(draft, parentPath);
  const rest = membersOf(parent).filter(([step]) => step !== path.at(-1));
  const remaining = Array.isArray(parent) ? rest.map(([, item]) => item) : Object.fromEntries(rest);
  const clearsList = Array.isArray(valueAt(current, parentPath));
  return asObject(withValue(draft, parentPath, rest.length > 0 || clearsList ? remaining : undefined));
}
