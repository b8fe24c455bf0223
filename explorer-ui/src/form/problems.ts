import { isContainer, isNumeric, isObject, membersOf, sameJson, type Json, type JsonObject } from "../json/json";
import { valueAt, type Path } from "../json/path";
import { memberRefers, memberSchema, requiredNames, typeOf, type Schema } from "../schema/schema";
import { violations } from "./validator";

export interface Problem {
  path: Path;
  message: string;
}

const EXPECTED: Record<string, string> = {
  integer: "a whole number",
  number: "a number",
  string: "text",
  boolean: "yes or no",
  array: "a list",
  object: "a group of fields",
};

/** Checks one value, leaving its members to the caller: a whole schema is large, and rejects a deliberate null. */
function complaintAbout(value: Json, schema: Schema): string | undefined {
  const own = {
    ...schema,
    properties: undefined,
    items: undefined,
    required: undefined,
    additionalProperties: undefined,
  };
  const [violation] = violations(own, isNumeric(value) ? Number(value.toString()) : value).filter(
    // The platform's formats are looser than JSON Schema's: a `uri` is usually relative.
    ({ keyword }) => keyword !== "format",
  );
  if (violation?.keyword === "type") return `Must be ${EXPECTED[typeOf(schema) ?? ""] ?? "of another type"}.`;
  return violation?.keyword === "enum" ? "Not one of the listed values." : violation?.error;
}

/** What is wrong with cleaned params. Values that the platform itself gave are taken as right. */
export function findProblems(params: JsonObject, input: Schema, current: JsonObject): Problem[] {
  function inspect(value: Json, schema: Schema, path: Path, refers: boolean): Problem[] {
    if (value === null || (path.length > 0 && sameJson(value, valueAt(current, path)))) return [];
    const message = path.length > 0 ? complaintAbout(value, schema) : undefined;
    if (message) return [{ path, message }];
    if (!isContainer(value)) return [];
    const isReference = refers && isObject(value) && value.id !== undefined;
    const missing =
      isObject(value) && !isReference ? requiredNames(schema, input).filter((name) => value[name] === undefined) : [];
    return [
      ...missing.map((name) => ({ path: [...path, name], message: "This field is required." })),
      ...membersOf(value).flatMap(([step, member]) => {
        const own = memberSchema(schema, step, input);
        return inspect(member, own, [...path, step], memberRefers(refers, step, own));
      }),
    ];
  }
  return inspect(params, input, [], false);
}

/** The description is sometimes wrong about bodies and enums, so only a missing parameter is final. */
export const canOverrule = (problems: Problem[], params: JsonObject): boolean =>
  problems.every(({ path }) => path.length > 1 || valueAt(params, path) !== undefined);
