import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { runOperation } from "../api/client";
import { ORG_DATA, queryClient } from "../api/queries";
import { useSession } from "../api/session";
import type { Operation } from "../api/types";
import { findProblems } from "../form/problems";
import { rememberRun } from "../history/runs";
import type { JsonObject } from "../json/json";
import type { Reply } from "../reply/reply";
import { orgName } from "../shell/org";
import { useDebounced } from "../ui/useDebounced";
import { editsIn } from "./editing";
import { makePlan, type Plan } from "./plan";
import { addressOf, surroundingsQuery } from "./surroundings";

const problemsOf = ({ params, operation, current }: Plan) => findProblems(params, operation.input, current);

/** One form's way from edits to a reply: load, check, confirm, send. */
export function useRequest(operation: Operation, initial: JsonObject) {
  const session = useSession();
  const [edits, setEdits] = useState(initial);
  const [checking, setChecking] = useState(false);
  const [unconfirmed, setUnconfirmed] = useState<Plan>();

  const address = addressOf(operation, edits);
  const surroundings = surroundingsQuery(operation, address);
  const { data } = useQuery({ ...surroundings, enabled: useDebounced(address, 300) === address });
  const plan = makePlan(operation, edits, data);

  const sending = useMutation({
    async mutationFn(sent: Plan): Promise<Reply> {
      const started = performance.now();
      const outcome = await runOperation(operation.name, sent.params);
      const milliseconds = Math.round(performance.now() - started);
      rememberRun(session, sent, outcome);
      // Even after a failure: a conflict means that what was loaded is out of date.
      if (sent.effect !== "read") void queryClient.invalidateQueries({ queryKey: [ORG_DATA] });
      return { operation, params: sent.params, outcome, milliseconds, org: orgName(session) };
    },
  });

  const preparing = useMutation({
    async mutationFn(overruled: boolean) {
      // Run may come before the object has loaded, and must not send a body that lacks it.
      const ready = makePlan(operation, edits, await queryClient.fetchQuery(surroundings));
      const blocked = !overruled && problemsOf(ready).length > 0;
      setChecking(blocked);
      if (blocked) return;
      if (ready.effect === "read") sending.mutate(ready);
      else setUnconfirmed(ready);
    },
    throwOnError: true,
  });

  const busy = preparing.isPending || sending.isPending;
  return {
    plan,
    problems: checking ? problemsOf(plan) : [],
    unconfirmed,
    busy,
    reply: sending.data,
    edit: (draft: JsonObject) => setEdits(editsIn(draft, plan.start)),
    run({ overruled = false } = {}) {
      if (!busy) preparing.mutate(overruled);
    },
    cancel: () => setUnconfirmed(undefined),
    confirm() {
      if (unconfirmed) sending.mutate(unconfirmed);
      setUnconfirmed(undefined);
    },
  };
}
