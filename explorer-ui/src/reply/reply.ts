import type { Failure, Operation, Outcome } from "../api/types";
import type { JsonObject } from "../json/json";

export interface Reply {
  operation: Operation;
  params: JsonObject;
  outcome: Outcome;
  milliseconds: number;
  /** The org that answered. */
  org: string;
  /** Why the items in the outcome are not all that there are. */
  incomplete?: Failure;
}

/** Whether a task did only part of its work. Its warnings then say why. */
export const isInPart = ({ operation, outcome }: Reply): boolean =>
  operation.method === null && !outcome.error && outcome.status === 207;

/** A write that surely failed has a journal too, but nothing in it to undo. */
export const runToUndo = ({ outcome: { run, error } }: Reply): string | undefined =>
  !error || ["in_part", "unknown_outcome"].includes(error.kind) ? run : undefined;
