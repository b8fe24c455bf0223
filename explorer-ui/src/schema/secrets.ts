/** The server decides what is a secret. The page knows only its marks: on a schema's fields, and in redacted values. */
import { asObject, isObject, type Json, type JsonObject } from "../json/json";
import { declares, memberSchema, type Schema } from "./schema";

export const REDACTED = "[redacted]";

function mapMembers(value: Json, change: (member: Json, step: string | number) => Json): Json {
  if (Array.isArray(value)) return value.map(change);
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, change(member, name)]));
}

/** Leaves holes where the schema declares a secret. */
export function withoutDeclaredSecrets(params: JsonObject, input: Schema): JsonObject {
  const strip = (value: Json, schema: Schema): Json =>
    schema["x-secret"]
      ? undefined
      : mapMembers(value, (member, step) => strip(member, memberSchema(schema, step, input)));
  return asObject(strip(params, input));
}

/** Leaves holes where the server has hidden a secret, since its mark must never be sent as a value. */
export const withoutMarks = (value: Json): Json =>
  typeof value === "string" && value.includes(REDACTED) ? undefined : mapMembers(value, withoutMarks);

/** A draft's keys without its values, if it has any key that the schema says nothing of. */
export function outlineOf(draft: JsonObject, input: Schema): JsonObject | undefined {
  const undeclared: string[] = [];
  function outline(value: Json, schema: Schema): Json {
    if (!Array.isArray(value) && !isObject(value)) return "x";
    return mapMembers(value, (member, step) => {
      if (typeof step === "string" && !declares(schema, step)) undeclared.push(step);
      return outline(member, memberSchema(schema, step, input));
    });
  }
  const whole = asObject(outline(draft, input));
  return undeclared.length > 0 ? whole : undefined;
}
