/** How the object that the platform holds and the user's edits make one draft. */
import type { Operation } from "../api/types";
import { asObject, isObject, sameJson, type Json, type JsonObject } from "../json/json";
import { bodySchema, declares, memberSchema, typeOf, writableNames } from "../schema/schema";

const SIMPLE_TYPES = ["string", "integer", "number", "boolean"];

/** A PATCH sends only what is typed, so its simple fields are all on show, blank, whatever the object holds. */
export function blankBody({ method, input }: Operation): JsonObject | undefined {
  const body = bodySchema(input);
  if (method !== "PATCH" || typeOf(body) !== "object") return undefined;
  const isSimple = (name: string) => SIMPLE_TYPES.includes(typeOf(memberSchema(body, name, input)) ?? "");
  return Object.fromEntries(
    writableNames(body, input)
      .filter(isSimple)
      .map((name) => [name, undefined]),
  );
}

/** A task has few inputs and its optional ones are the point of it, so the simple ones are all on show. */
export function blankInputs({ input }: Operation): JsonObject {
  const isShown = (name: string) => {
    const schema = memberSchema(input, name, input);
    return schema["x-in"] === "input" && SIMPLE_TYPES.includes(typeOf(schema) ?? "");
  };
  return Object.fromEntries(
    writableNames(input, input)
      .filter(isShown)
      .map((name) => [name, undefined]),
  );
}

/** The body that an edit starts from, if the operation edits what was loaded. */
export function startingBody(operation: Operation, loaded: Json): JsonObject | undefined {
  const { method, input } = operation;
  const body = bodySchema(input);
  if (!isObject(loaded) || typeOf(body) !== "object") return undefined;
  // A PUT replaces, so it must carry everything, even fields that no schema knows.
  if (method === "PUT") return loaded;
  if (method !== "PATCH") return undefined;
  const start = blankBody(operation) ?? {};
  if (declares(body, "version")) return { ...start, version: loaded.version };
  // Workforce management keeps the version one level down.
  const { version } = asObject(loaded.metadata);
  return declares(body, "metadata") && version !== undefined ? { ...start, metadata: { version } } : start;
}

export function applyEdits(edits: JsonObject, start: JsonObject | undefined): JsonObject {
  if (!start || (edits.body !== undefined && !isObject(edits.body))) return edits;
  const body = { ...start, ...edits.body };
  return Object.keys(body).length > 0 ? { ...edits, body } : edits;
}

/** Only what differs is kept, so choosing another object never carries the first one's fields over. */
export function editsIn(draft: JsonObject, start: JsonObject | undefined): JsonObject {
  if (!start || (draft.body !== undefined && !isObject(draft.body))) return draft;
  const body = asObject(draft.body);
  const changed = Object.keys({ ...start, ...body })
    .filter((name) => !Object.hasOwn(start, name) || !sameJson(body[name], start[name]))
    .map((name) => [name, body[name]] as const);
  return { ...draft, body: changed.length > 0 ? Object.fromEntries(changed) : undefined };
}
