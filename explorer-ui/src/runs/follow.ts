/** A run belongs to the server. The page starts it, looks on, and may ask it to stop. */
import { exchange, failureOf } from "../api/client";
import type { Failure } from "../api/types";
import type { Entry, RunStatus } from "./types";

export interface Followed {
  status?: RunStatus;
  entries: Entry[];
  /** Why the run did not start, or can no longer be followed. */
  failure?: Failure;
  ended: boolean;
}

const runUrl = (id: string) => `/api/runs/${encodeURIComponent(id)}`;

export const statusOf = (id: string, org: string, query = "", signal?: AbortSignal) =>
  exchange<RunStatus>("GET", `${runUrl(id)}${query}`, undefined, { org, signal });

/** A request that fails leaves the run running, and Stop on show. */
export const stopRun = (id: string, org: string) =>
  exchange("POST", `${runUrl(id)}/stop`, undefined, { org }).catch(() => undefined);

/** Applies a plan, and follows its run to the end. Aborting ends only the following. It never rejects. */
export async function applyPlan(
  plan: string,
  org: string,
  signal: AbortSignal,
  onProgress: (followed: Followed) => void,
): Promise<Followed> {
  let followed: Followed = { entries: [], ended: false };
  let run: string | undefined;
  try {
    ({ run } = await exchange<{ run: string }>("POST", `/api/plans/${plan}/apply`, undefined, { org }));
    for (;;) {
      const from = followed.entries.length;
      const status = await statusOf(run, org, `?from=${from}&wait=1`, signal);
      if (status.state !== "running") {
        // Another replica may have given the earlier rows, from the journal and so without their replies.
        const { rows } = from > 0 ? await statusOf(run, org, "", signal) : status;
        return { status, entries: rows, ended: true };
      }
      followed = { status, entries: [...followed.entries, ...status.rows], ended: false };
      onProgress(followed);
    }
  } catch (error) {
    const failure = failureOf(error);
    const mayBeRunning = run !== undefined || failure.kind === "disconnected";
    return { ...followed, failure: mayBeRunning ? { ...failure, kind: "lost_run" } : failure, ended: true };
  }
}
