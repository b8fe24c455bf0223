import type { Effect, Operation } from "../api/types";
import { paramsOf } from "../form/draft";
import { textOf, type JsonObject } from "../json/json";
import { applyEdits, blankBody, startingBody } from "./editing";
import type { Surroundings } from "./surroundings";

/** Everything that follows from the user's edits and what was read for them. */
export interface Plan extends Surroundings {
  operation: Operation;
  edits: JsonObject;
  /** Set once an object is loaded for editing. */
  start: JsonObject | undefined;
  /** The body that the edits are laid over. */
  base: JsonObject | undefined;
  draft: JsonObject;
  /** The object being edited, placed as in the draft. */
  current: JsonObject;
  params: JsonObject;
  effect: Effect;
}

export function makePlan(described: Operation, edits: JsonObject, surroundings: Surroundings = {}): Plan {
  const { body, loaded } = surroundings;
  const input = body ? { ...described.input, properties: { ...described.input.properties, body } } : described.input;
  const operation = { ...described, input };
  const start = startingBody(operation, loaded);
  const base = start ?? blankBody(operation);
  const draft = applyEdits(edits, base);
  const params = paramsOf(draft, input);
  const { effectWhen } = operation;
  const effect = effectWhen && textOf(params[effectWhen.param]) === "true" ? effectWhen.effect : operation.effect;
  return {
    ...surroundings,
    operation,
    edits,
    start,
    base,
    draft,
    current: start ? { body: loaded } : {},
    params,
    effect,
  };
}
