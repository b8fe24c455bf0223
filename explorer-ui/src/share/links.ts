import { clean } from "../form/draft";
import { asObject, parseObject, printJson, type JsonObject } from "../json/json";
import type { Schema } from "../schema/schema";
import { withoutDeclaredSecrets, withoutMarks } from "../schema/secrets";

const withoutSecrets = (params: JsonObject, input: Schema) =>
  asObject(clean(withoutMarks(withoutDeclaredSecrets(params, input))));

export const areaLink = (name: string): string => `/area/${encodeURIComponent(name)}`;

export const sheetLink = (name: string): string => `/op/${encodeURIComponent(name)}/sheet`;

/** Opens a form, filled in but for its secrets. Nothing in a link can make it run. Redact typed params first. */
export function operationLink(name: string, params: JsonObject = {}, input: Schema = {}): string {
  const json = printJson(withoutSecrets(params, input));
  return `/op/${encodeURIComponent(name)}${json === "{}" ? "" : `?params=${encodeURIComponent(json)}`}`;
}

/** The params in a link's query, or `undefined` if they are damaged. */
export function readLink(search: string, input: Schema): JsonObject | undefined {
  try {
    return withoutSecrets(parseObject(new URLSearchParams(search).get("params") ?? "{}"), input);
  } catch {
    return undefined;
  }
}
