/** The values that every row gets, edited with the operation's own form. */
import type { Operation } from "../api/types";
import { clean } from "../form/draft";
import { asObject, isObject, textOf, type Json, type JsonObject } from "../json/json";
import { bodySchema, declares, memberSchema, typeOf } from "../schema/schema";

const takesAList = ({ input }: Operation) => typeOf(bodySchema(input)) === "array";

/** Nothing is required there, since a column may give it. A row is one item of a body that is a list. */
export function forAllRows(operation: Operation): Operation {
  const { input } = operation;
  const whole = bodySchema(input);
  const body = takesAList(operation) ? memberSchema(whole, 0, input) : whole;
  const properties = { ...input.properties, ...(declares(input, "body") && { body: { ...body, required: [] } }) };
  return { ...operation, input: { ...input, required: [], properties } };
}

/** As the command's `NAME=VALUE` pairs. */
export function fixedPairs(operation: Operation, draft: JsonObject): [string, string][] {
  function pairsOf(name: string, value: Json): [string, string][] {
    if (isObject(value) && takesAList(operation)) {
      return Object.entries(value).flatMap(([key, member]) => pairsOf(`${name}.${key}`, member));
    }
    const repeats = Array.isArray(value) && value.length > 0 && value.every((item) => typeof item === "string");
    return repeats && !name.startsWith("body") ? value.map((item) => [name, item]) : [[name, textOf(value)]];
  }
  return Object.entries(asObject(clean(draft))).flatMap(([name, value]) => pairsOf(name, value));
}
