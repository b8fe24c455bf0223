import { isObject, type Json } from "../json/json";
import { valueAt, type Path } from "../json/path";
import { REDACTED, redact } from "../schema/secrets";
import type { Plan } from "./plan";

export interface SentValue {
  path: Path;
  value: Json;
}

function leaves(value: Json, path: Path): SentValue[] {
  const steps = Array.isArray(value) ? [...value.keys()] : isObject(value) ? Object.keys(value) : [];
  if (steps.length === 0) return [{ path, value }];
  return steps.flatMap((step) => leaves(valueAt(value, [step]), [...path, step]));
}

/** Each value of the body, with secrets hidden. It is shown where there is no object to compare it with. */
export const sentValues = ({ operation, params }: Plan): SentValue[] =>
  params.body === undefined ? [] : leaves(redact(params, operation.input, REDACTED).body, []);
