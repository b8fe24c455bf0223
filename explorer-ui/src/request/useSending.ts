import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { runOperation } from "../api/client";
import { ORG_DATA, queryClient } from "../api/queries";
import { useSession } from "../api/session";
import type { Operation } from "../api/types";
import { rememberRun } from "../history/history";
import type { Reply } from "../reply/reply";
import { applyPlan, statusOf, stopRun } from "../runs/follow";
import type { CallPlan } from "../runs/types";
import { typeOf } from "../schema/schema";
import { orgName } from "../shell/org";
import type { FormState } from "./formState";
import { gather, type Gathered, type Progress } from "./gather";
import { outcomeOf } from "./runOutcome";

export interface Submission {
  form: FormState;
  file: File | undefined;
  allPages: boolean;
  /** The user chose to send a key that was refused as a misspelling. */
  allowUnknownKeys?: boolean;
  /** What was shown, for a write. */
  plan?: CallPlan;
}

/** A plan holds no file, and waits for no job. */
export const isSentAsGiven = ({ form, file }: Submission): boolean => file !== undefined || form.operation.job !== null;

function kindOf({ form: { operation }, file, allPages }: Submission) {
  // A job that lacks its file would never end.
  if (operation.job && (file || !operation.upload)) return "job";
  return allPages ? "pages" : undefined;
}

/** A job with no list of results gives its last status as the one item, which reads better bare. */
function unwrapStatus({ job, output }: Operation, gathered: Gathered): Gathered {
  const { outcome } = gathered;
  if (!job || job.results || job.items || typeOf(output ?? {}) === "array" || outcome.error) return gathered;
  const { body } = outcome;
  return Array.isArray(body) && body.length === 1 ? { ...gathered, outcome: { ...outcome, body: body[0] } } : gathered;
}

/** Sends to the org that the form was drawn for, whichever the tab shows by then. */
export function useSending() {
  const session = useSession();
  const org = session.key;
  const [progress, setProgress] = useState<Progress>();
  const listener = useRef<AbortController>(null);
  useEffect(() => () => listener.current?.abort(), []);

  async function apply({ id }: CallPlan, signal: AbortSignal) {
    const followed = await applyPlan(id, org, signal, ({ status }) => {
      if (status?.state === "running") setProgress({ kind: "run", count: 0, run: status.id, waiting: status.waiting });
    });
    return { outcome: outcomeOf(followed), canUndo: followed.status?.canUndo };
  }

  async function sendAsGiven(submission: Submission, signal: AbortSignal) {
    const { operation, params } = submission.form;
    const call = {
      name: operation.name,
      params,
      file: submission.file,
      org,
      allowUnknownKeys: submission.allowUnknownKeys,
    };
    const kind = kindOf(submission);
    const result = kind
      ? unwrapStatus(operation, await gather(call, kind, signal, setProgress))
      : { outcome: await runOperation(call) };
    const { run } = result.outcome;
    const status = run ? await statusOf(run, org).catch(() => undefined) : undefined;
    return { ...result, canUndo: status?.canUndo };
  }

  const { mutate, data, isPending } = useMutation({
    async mutationFn(submission: Submission): Promise<Reply> {
      const { operation, params, effect } = submission.form;
      const started = performance.now();
      const { signal } = (listener.current = new AbortController());
      const plan = isSentAsGiven(submission) ? undefined : submission.plan;
      const result = await (plan ? apply(plan, signal) : sendAsGiven(submission, signal));
      const milliseconds = Math.round(performance.now() - started);
      // A run that the page has left goes on, and has not failed.
      void rememberRun(session, submission.form, result.outcome.error !== undefined && !(plan && signal.aborted));
      // Even after a failure: a conflict means that what was loaded is out of date.
      if (effect !== "read") void queryClient.invalidateQueries({ queryKey: [ORG_DATA, org] });
      return { ...result, operation, params, milliseconds, org: orgName(session) };
    },
  });
  function send(submission: Submission) {
    setProgress(undefined);
    mutate(submission);
  }
  function stop() {
    if (progress?.kind === "run" && progress.run) void stopRun(progress.run, org);
    else listener.current?.abort();
  }
  return { send, stop, reply: data, busy: isPending, progress: isPending ? progress : undefined };
}
