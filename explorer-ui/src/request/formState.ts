/** What a form shows, given what was typed and what the server loaded for it. */
import { queryOptions } from "@tanstack/react-query";
import { exchange, failureOf, operationUrl } from "../api/client";
import { orgDataKey } from "../api/queries";
import type { Effect, Failure, Operation } from "../api/types";
import { paramsOf } from "../form/draft";
import { shownOver } from "../form/typed";
import { asObject, isObject, parseObject, printJson, textOf, type Json, type JsonObject } from "../json/json";
import { bodySchema, declares, memberSchema, takesAnyKey, typeOf, writableNames, type Schema } from "../schema/schema";

export interface Loaded {
  /** The object that a PUT or PATCH edits. It goes back with the change, so that only what was typed counts. */
  original?: Json;
  /** Why it could not be read. */
  failure?: Failure | null;
  /** Where the parent defines the body's fields, as a data table does for its rows. */
  bodySchema?: Json;
}

export interface FormState {
  operation: Operation;
  typed: JsonObject;
  original: JsonObject | undefined;
  failure: Failure | undefined;
  /** What the form shows before anything is typed. */
  start: JsonObject;
  draft: JsonObject;
  /** The object being edited, placed as in the draft. */
  current: JsonObject;
  params: JsonObject;
  effect: Effect;
}

const SIMPLE_TYPES = ["string", "integer", "number", "boolean"];

function blanks(parent: Schema, root: Schema, isWanted: (member: Schema) => boolean = () => true): JsonObject {
  const isShown = (member: Schema) => SIMPLE_TYPES.includes(typeOf(member) ?? "") && isWanted(member);
  const names = writableNames(parent, root).filter((name) => isShown(memberSchema(parent, name, root)));
  return Object.fromEntries(names.map((name) => [name, undefined]));
}

/** A task has few inputs and its optional ones are the point of it, so the simple ones are all on show. */
export const blankInputs = ({ input }: Operation) => blanks(input, input, (member) => member["x-in"] === "input");

/** A PUT shows the whole object. A PATCH shows its simple fields blank, but for the version that it requires. */
function startingBody({ method, input }: Operation, original: JsonObject | undefined): JsonObject | undefined {
  const body = bodySchema(input);
  if (method !== "PATCH" || typeOf(body) !== "object") return original;
  const start = blanks(body, input);
  if (original && declares(body, "version")) return { ...start, version: original.version };
  // Workforce management keeps the version one level down.
  const { version } = asObject(original?.metadata);
  return declares(body, "metadata") && version !== undefined ? { ...start, metadata: { version } } : start;
}

function withColumns(operation: Operation, schema: Json): Operation {
  const { properties, required } = asObject(schema);
  if (Object.keys(asObject(properties)).length === 0) return operation;
  // Through plain JSON, since a validator needs plain numbers.
  const body = JSON.parse(printJson({ type: "object", properties, required, "x-in": "body" })) as Schema;
  return { ...operation, input: { ...operation.input, properties: { ...operation.input.properties, body } } };
}

export function formState(described: Operation, typed: JsonObject, loaded: Loaded = {}): FormState {
  const operation = withColumns(described, loaded.bodySchema);
  const { input, effectWhen } = operation;
  const original = isObject(loaded.original) && typeOf(bodySchema(input)) === "object" ? loaded.original : undefined;
  const body = startingBody(operation, original);
  const start = body && Object.keys(body).length > 0 ? { body } : {};
  // A blank body is one in which nothing has been typed.
  const draft = shownOver(start, typed.body === undefined && start.body ? { ...typed, body: start.body } : typed);
  const params = paramsOf(draft, input);
  return {
    operation,
    typed,
    original,
    failure: loaded.failure ?? undefined,
    start,
    draft,
    current: original ? { body: original } : {},
    params,
    effect: effectWhen && textOf(params[effectWhen.param]) === "true" ? effectWhen.effect : operation.effect,
  };
}

/** The params that say which object is meant, as text that can be a key. Empty while there is nothing to load. */
export function addressOf({ method, input }: Operation, params: JsonObject): string {
  const body = bodySchema(input);
  const names = Object.keys(input.properties ?? {}).filter((name) => input.properties?.[name]?.["x-in"] === "path");
  const loads = typeOf(body) === "object" && (["PUT", "PATCH"].includes(method ?? "") || takesAnyKey(body));
  if (!loads || names.some((name) => params[name] === undefined)) return "";
  const required = (input.required ?? []).filter((name) => name !== "body");
  return printJson(Object.fromEntries([...names, ...required].map((name) => [name, params[name]])));
}

export const loadedQuery = ({ name }: Operation, address: string) =>
  queryOptions({
    queryKey: orgDataKey("form", name, address),
    queryFn: async (): Promise<Loaded> => {
      if (!address) return {};
      const loading = exchange<Loaded>("POST", `${operationUrl(name)}/form`, parseObject(address));
      return loading.catch((error: unknown) => ({ failure: failureOf(error) }));
    },
    // Reopening a form must read the object again.
    gcTime: 0,
    // A read that failed is tried again on Run.
    staleTime: ({ state }) => (state.data?.failure ? 0 : Infinity),
  });
