import { isNumber, LosslessNumber, parse, stringify } from "lossless-json";

/** JSON whose numbers keep their text. `undefined` is a form field that is shown but blank. */
export type Json = undefined | null | boolean | number | LosslessNumber | string | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json;
}

/** A plain number where that prints back as the same text; otherwise the text itself, boxed. */
function exactNumber(text: string): number | LosslessNumber {
  return String(Number(text)) === text ? Number(text) : new LosslessNumber(text);
}

export const numberOrText = (text: string): Json => (isNumber(text) ? exactNumber(text) : text);

export const parseJson = (text: string) => parse(text, null, exactNumber) as Json;

export const printJson = (value: Json, indent?: number): string => stringify(value, null, indent) ?? "";

export const isNumeric = (value: Json): value is number | LosslessNumber =>
  typeof value === "number" || value instanceof LosslessNumber;

export const isObject = (value: Json): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !isNumeric(value);

export const isContainer = (value: Json): value is Json[] | JsonObject => Array.isArray(value) || isObject(value);

export const asObject = (value: Json): JsonObject => (isObject(value) ? value : {});

export const objectsIn = (value: Json): JsonObject[] => (Array.isArray(value) ? value.filter(isObject) : []);

/** Text as itself, anything else as JSON. */
export const textOf = (value: Json): string => (typeof value === "string" ? value : printJson(value));

export const sameJson = (left: Json, right: Json): boolean => left === right || printJson(left) === printJson(right);

export function membersOf(value: Json): [string | number, Json][] {
  return Array.isArray(value) ? [...value.entries()] : Object.entries(asObject(value));
}

export function parseObject(text: string): JsonObject {
  const value = parseJson(text);
  if (!isObject(value)) throw new SyntaxError('Expected an object, such as {"name": "value"}');
  return value;
}
