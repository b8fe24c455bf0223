import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { queryClient } from "../api/queries";
import { useSession } from "../api/session";
import type { Operation } from "../api/types";
import { findProblems } from "../form/problems";
import type { JsonObject } from "../json/json";
import { useDebounced } from "../ui/useDebounced";
import { editsIn } from "./editing";
import { makePlan, type Plan } from "./plan";
import { review, type Review } from "./review";
import { addressOf, surroundingsQuery } from "./surroundings";
import { useSending, type Order } from "./useSending";

const problemsOf = ({ params, operation, current }: Plan) => findProblems(params, operation.input, current);

/** One form's way from edits to a reply: load, check, confirm, send. */
export function useRequest(operation: Operation, edits: JsonObject, onEdit: (edits: JsonObject) => void) {
  const [file, setFile] = useState<File>();
  const [checking, setChecking] = useState(false);
  const [unconfirmed, setUnconfirmed] = useState<Order & { review: Review }>();
  const { key: org } = useSession();

  const address = addressOf(operation, edits);
  const surroundings = surroundingsQuery(operation, address);
  const { data } = useQuery({ ...surroundings, enabled: useDebounced(address, 300) === address });
  const plan = makePlan(operation, edits, data);

  const sending = useSending();

  const preparing = useMutation({
    async mutationFn({ overruled, allPages }: { overruled: boolean; allPages: boolean }) {
      // Run may come before the object has loaded, and must not send a body that lacks it.
      // A PUT reads it afresh, or it would undo whatever others changed while the form was open.
      const reading = operation.method === "PUT" ? { ...surroundings, staleTime: 0 } : surroundings;
      const ready = makePlan(operation, edits, await queryClient.fetchQuery(reading));
      const blocked = !overruled && problemsOf(ready).length > 0;
      setChecking(blocked);
      if (blocked) return;
      const order = { plan: ready, file, allPages };
      if (ready.effect === "read") sending.send(order);
      else setUnconfirmed({ ...order, review: await review(ready, org) });
    },
    throwOnError: true,
  });

  const busy = preparing.isPending || sending.busy;
  return {
    plan,
    problems: checking ? problemsOf(plan) : [],
    unconfirmed,
    busy,
    reply: sending.reply,
    progress: sending.progress,
    stop: sending.stop,
    chooseFile: setFile,
    edit: (draft: JsonObject) => onEdit(editsIn(draft, plan.base)),
    run(allPages: boolean) {
      if (!busy) preparing.mutate({ overruled: false, allPages });
    },
    overrule: () => {
      if (!busy) preparing.mutate({ overruled: true, allPages: preparing.variables?.allPages ?? false });
    },
    cancel: () => setUnconfirmed(undefined),
    confirm() {
      if (unconfirmed) sending.send(unconfirmed);
      setUnconfirmed(undefined);
    },
  };
}
