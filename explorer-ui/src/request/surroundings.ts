/** What the page reads so that it can edit safely. It finds those reads by route and shape, never by name. */
import { queryOptions } from "@tanstack/react-query";
import { failureOf } from "../api/client";
import { neighboursQuery, operationQuery, orgDataKey, queryClient, readBody } from "../api/queries";
import type { Failure, Operation } from "../api/types";
import { asObject, isObject, parseObject, printJson, type Json, type JsonObject } from "../json/json";
import { bodySchema, declares, resolve, takesAnyKey, typeOf, writableNames, type Schema } from "../schema/schema";

export interface Surroundings {
  /** The object at the operation's own path. */
  loaded?: Json;
  /** Why it could not be read. */
  failure?: Failure;
  /** Fields that a PUT takes but the read does not give. */
  unreadable?: string[];
  /** The body's schema, where the parent resource defines it, as a data table does for its rows. */
  body?: Schema;
}

const outputOf = ({ output }: Operation): Schema => (output ? resolve(output, output) : {});

async function readerAt(path: string | null, operation: Operation): Promise<Operation | undefined> {
  const neighbours = await queryClient.fetchQuery(neighboursQuery(operation));
  const reader = neighbours.find((other) => other.method === "GET" && other.path === path && other.effect === "read");
  return reader && queryClient.fetchQuery(operationQuery(reader.name));
}

/** The address, plus whichever options make the reader give the whole object. */
function readerParams({ input }: Operation, address: JsonObject): JsonObject {
  const params = Object.entries(input.properties ?? {}).map(([name, schema]): [string, Json] => {
    if (schema["x-in"] === "path") return [name, address[name]];
    if (/brief/i.test(name) && schema.type === "boolean") return [name, false];
    return [name, name === "expand" && (schema.items ?? schema).enum?.includes("schema") ? "schema" : undefined];
  });
  return Object.fromEntries(params);
}

const isAddressed = (path: string, address: JsonObject) =>
  [...path.matchAll(/\{(.+?)\}/g)].every(([, name = ""]) => address[name] !== undefined);

async function readCurrent(operation: Operation, address: JsonObject): Promise<Surroundings> {
  const { method, path, input } = operation;
  if (!path || !["PUT", "PATCH", "DELETE"].includes(method ?? "") || !isAddressed(path, address)) return {};
  try {
    const reader = await readerAt(path, operation);
    // A page of a collection is not the object that a write to the collection changes.
    if (!reader || reader.paging || declares(outputOf(reader), "entities")) return {};
    const loaded = await readBody(reader.name, readerParams(reader, address));
    const output = outputOf(reader);
    const replaced = method === "PUT" && !takesAnyKey(output) ? writableNames(bodySchema(input), input) : [];
    return { loaded, unreadable: replaced.filter((name) => !declares(output, name)) };
  } catch (error) {
    return { failure: failureOf(error) };
  }
}

async function readBodySchema(operation: Operation, address: JsonObject): Promise<Schema | undefined> {
  const body = bodySchema(operation.input);
  const parentPath = /^(.*\})\/[^{}]+(\/\{[^{}]+\})?$/.exec(operation.path ?? "")?.[1];
  if (typeOf(body) !== "object" || !takesAnyKey(body) || !parentPath || !isAddressed(parentPath, address))
    return undefined;
  const reader = await readerAt(parentPath, operation);
  if (!reader || !declares(outputOf(reader), "schema")) return undefined;
  const { properties, required } = asObject(
    asObject(await readBody(reader.name, readerParams(reader, address))).schema,
  );
  if (!isObject(properties) || Object.keys(properties).length === 0) return undefined;
  // Through plain JSON, since a validator needs plain numbers.
  return JSON.parse(printJson({ type: "object", properties, required, "x-in": "body" })) as Schema;
}

/** The params that say which object is meant, as text that can be compared and used as a key. */
export function addressOf({ input }: Operation, params: JsonObject): string {
  const names = Object.keys(input.properties ?? {}).filter((name) => input.properties?.[name]?.["x-in"] === "path");
  return printJson(Object.fromEntries(names.map((name) => [name, params[name]])));
}

export const surroundingsQuery = (operation: Operation, address: string) =>
  queryOptions({
    queryKey: orgDataKey("surroundings", operation.name, address),
    queryFn: async ({ queryKey }): Promise<Surroundings> => {
      const [current, body] = await Promise.all([
        readCurrent(operation, parseObject(address)),
        // Without the parent's schema the body still takes any field.
        readBodySchema(operation, parseObject(address)).catch(() => undefined),
      ]);
      // An older copy does less harm than a PUT of the edits alone.
      const keepsOlder = operation.method === "PUT" && current.failure && current.failure.status !== 404;
      const older = keepsOlder ? queryClient.getQueryData<Surroundings>(queryKey) : undefined;
      return { ...older, ...current, body: body ?? older?.body };
    },
    // Reopening a form must read the object again.
    gcTime: 0,
    // A read that failed is tried again on Run.
    staleTime: ({ state }) => (state.data?.failure ? 0 : Infinity),
  });
