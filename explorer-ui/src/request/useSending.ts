import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { runOperation } from "../api/client";
import { ORG_DATA, queryClient } from "../api/queries";
import { useSession } from "../api/session";
import type { Operation } from "../api/types";
import { rememberRun } from "../history/history";
import type { Reply } from "../reply/reply";
import { typeOf } from "../schema/schema";
import { orgName } from "../shell/org";
import { gather, type Gathered, type Progress } from "./gather";
import type { Plan } from "./plan";

export interface Order {
  plan: Plan;
  file: File | undefined;
  allPages: boolean;
}

function kindOf({ plan: { operation }, file, allPages }: Order): Progress["kind"] | undefined {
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
  const [progress, setProgress] = useState<Progress>();
  const stopper = useRef<AbortController>(null);
  const stop = () => stopper.current?.abort();
  useEffect(() => () => stopper.current?.abort(), []);

  const { mutate, data, isPending } = useMutation({
    async mutationFn(order: Order): Promise<Reply> {
      const { operation, params, effect } = order.plan;
      const call = { name: operation.name, params, file: order.file, org: session.key };
      const kind = kindOf(order);
      const started = performance.now();
      stopper.current = new AbortController();
      const result = kind
        ? unwrapStatus(operation, await gather(call, kind, stopper.current.signal, setProgress))
        : { outcome: await runOperation(call) };
      const milliseconds = Math.round(performance.now() - started);
      void rememberRun(session, order.plan, result.outcome);
      // Even after a failure: a conflict means that what was loaded is out of date.
      if (effect !== "read") void queryClient.invalidateQueries({ queryKey: [ORG_DATA, session.key] });
      return { ...result, operation, params, milliseconds, org: orgName(session) };
    },
  });
  function send(order: Order) {
    setProgress(undefined);
    mutate(order);
  }
  return { send, stop, reply: data, busy: isPending, progress: isPending ? progress : undefined };
}
