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
  canUndo?: boolean;
}

/** Whether a write did only part of its work. Its warnings then say why. */
export const isInPart = ({ operation, outcome }: Reply): boolean =>
  (operation.method === null || outcome.run !== undefined) && !outcome.error && outcome.status === 207;
