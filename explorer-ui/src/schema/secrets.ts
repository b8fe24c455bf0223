import secretNames from "../../../registry/src/secret_names.json";
import { asObject, isObject, type Json, type JsonObject } from "../json/json";
import { declares, memberSchema, type Schema } from "./schema";

export const REDACTED = "<redacted>";

const SECRET_WORDS = [...secretNames.endings, ...secretNames.alsoInForms];

/** For fields that no schema describes, as in an opaque body, the name is all there is to go by. */
function looksSecret(name: string): boolean {
  const letters = name.toLowerCase().replace(/[^a-z0-9]/g, "");
  return secretNames.whole.includes(letters) || SECRET_WORDS.some((word) => letters.includes(word));
}

export function isSecret(parent: Schema, name: string | number, root: Schema): boolean {
  if (memberSchema(parent, name, root)["x-secret"]) return true;
  return typeof name === "string" && !declares(parent, name) && looksSecret(name);
}

/** SCIM sets a password as `{"path": "password", "value": …}`. */
function labelsASecret(object: Json): boolean {
  const labels = isObject(object) ? [object.path, object.name, object.key] : [];
  return labels.some((label) => typeof label === "string" && looksSecret(label));
}

/** A copy of `params` with `replacement` for each secret. `undefined` leaves secrets out. */
export function redact(params: JsonObject, input: Schema, replacement: string | undefined): JsonObject {
  function redactValue(value: Json, schema: Schema): Json {
    const redactMember = (step: string | number, member: Json) =>
      member !== undefined && (isSecret(schema, step, input) || (step === "value" && labelsASecret(value)))
        ? replacement
        : redactValue(member, memberSchema(schema, step, input));
    if (Array.isArray(value)) return value.map((item, index) => redactMember(index, item));
    if (!isObject(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, redactMember(name, member)]));
  }
  return asObject(redactValue(params, input));
}
