import type { Effect, Operation } from "../api/types";
import { paramsOf } from "../form/draft";
import { textOf, type JsonObject } from "../json/json";
import { applyEdits, startingBody } from "./editing";
import type { Surroundings } from "./surroundings";

/** Everything that follows from the user's edits and what was read for them. */
export interface Plan extends Surroundings {
  operation: Operation;
  edits: JsonObject;
  start: JsonObject | undefined;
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
  const draft = applyEdits(edits, start);
  const params = paramsOf(draft, input);
  const { effectWhen } = operation;
  const effect = effectWhen && textOf(params[effectWhen.param]) === "true" ? effectWhen.effect : operation.effect;
  return { ...surroundings, operation, edits, start, draft, current: start ? { body: loaded } : {}, params, effect };
}
