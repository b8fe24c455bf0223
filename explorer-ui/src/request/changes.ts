import { asObject, isObject, sameJson, type Json } from "../json/json";
import { valueAt, type Path } from "../json/path";
import { REDACTED, redact } from "../schema/secrets";
import type { Plan } from "./plan";

export interface Change {
  path: Path;
  before: Json;
  after: Json;
}

/** Field by field, with secrets hidden on both sides. A PUT also changes what it leaves out. */
export function changesIn({ operation: { method, input }, params, current }: Plan): Change[] {
  const shownBefore = redact(current, input, REDACTED).body;
  const shownAfter = redact(params, input, REDACTED).body;

  function compare(before: Json, after: Json, path: Path): Change[] {
    if (sameJson(before, after)) return [];
    const change = { path, before: valueAt(shownBefore, path), after: valueAt(shownAfter, path) };
    const names = Object.keys({ ...(method === "PUT" && asObject(before)), ...asObject(after) });
    const sameLength =
      Array.isArray(after) &&
      after.length > 0 &&
      (before === undefined || (Array.isArray(before) && before.length === after.length));
    const steps =
      change.after === REDACTED
        ? []
        : sameLength && (method === "PUT" || before === undefined)
          ? [...after.keys()]
          : isObject(after)
            ? names
            : [];
    if (steps.length === 0) return [change];
    return steps.flatMap((step) => compare(valueAt(before, [step]), valueAt(after, [step]), [...path, step]));
  }
  return params.body === undefined ? [] : compare(current.body, params.body, []);
}
