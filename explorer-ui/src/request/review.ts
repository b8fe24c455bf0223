import { exchange, failureOf } from "../api/client";
import type { Failure } from "../api/types";
import type { Preview } from "../runs/types";
import type { Plan } from "./plan";

/** What the server found that a call would do, or why it could not tell. */
export type Review = Partial<Preview> & { failure?: Failure };

export async function review({ operation, params }: Plan, org: string): Promise<Review> {
  try {
    return await exchange<Preview>("POST", `/api/plans/${encodeURIComponent(operation.name)}/call`, params, { org });
  } catch (error) {
    return { failure: failureOf(error) };
  }
}
