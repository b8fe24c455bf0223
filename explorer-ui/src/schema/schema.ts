import type { Json } from "../json/json";

/** The part of JSON Schema draft-07, and of the registry's annotations, that forms read. */
export interface Schema {
  $ref?: string;
  type?: string | string[];
  title?: string;
  description?: string;
  format?: string;
  enum?: Json[];
  default?: Json;
  maxLength?: number;
  pattern?: string;
  readOnly?: boolean;
  required?: string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  allOf?: Schema[];
  anyOf?: Schema[];
  definitions?: Record<string, Schema>;
  "x-in"?: "path" | "query" | "header" | "body" | "input";
  "x-secret"?: boolean;
  "x-lookup"?: object;
}

/** Follows references one level, keeping the annotations beside them. Members stay unresolved. */
export function resolve(schema: Schema, root: Schema, followed: string[] = []): Schema {
  const { $ref, ...beside } = schema;
  if ($ref !== undefined && !followed.includes($ref)) {
    const target = root.definitions?.[decodeURIComponent($ref.replace("#/definitions/", ""))] ?? {};
    // A definition's title is the model's name, which makes a poor label for a field.
    return { ...resolve(target, root, [...followed, $ref]), title: undefined, ...beside };
  }
  // `schemars` wraps a plugin's annotated or optional models like this.
  const { allOf, anyOf, ...outer } = beside;
  const [only, ...others] = (allOf ?? anyOf ?? []).filter((branch) => branch.type !== "null");
  return only && others.length === 0 ? { ...resolve(only, root, followed), ...outer } : outer;
}

export const typeOf = ({ type }: Schema): string | undefined =>
  Array.isArray(type) ? type.find((name) => name !== "null") : type;

export const declares = (schema: Schema, name: string): boolean => Object.hasOwn(schema.properties ?? {}, name);

/** Whether the user chooses the keys: a map, or an object with no declared fields. */
export const takesAnyKey = (schema: Schema): boolean =>
  Boolean(schema.additionalProperties ?? Object.keys(schema.properties ?? {}).length === 0);

export function memberSchema(parent: Schema, step: string | number, root: Schema): Schema {
  if (typeof step === "number") return resolve(parent.items ?? {}, root);
  const member = declares(parent, step) ? parent.properties?.[step] : parent.additionalProperties;
  return typeof member === "object" ? resolve(member, root) : {};
}

export const writableNames = (schema: Schema, root: Schema): string[] =>
  Object.keys(schema.properties ?? {}).filter((name) => !memberSchema(schema, name, root).readOnly);

export const requiredNames = (schema: Schema, root: Schema): string[] =>
  (schema.required ?? []).filter((name) => !memberSchema(schema, name, root).readOnly);

export const bodySchema = (input: Schema): Schema => memberSchema(input, "body", input);

/** A look-up applies to text, to the `id` of an object, and to each item of a list of either. */
export const memberRefers = (parentRefers: boolean, step: string | number, member: Schema): boolean =>
  member["x-lookup"] !== undefined || (parentRefers && (typeof step === "number" || step === "id"));
