import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { exchange, failureOf } from "../api/client";
import { queryClient } from "../api/queries";
import { useSession } from "../api/session";
import type { Failure, Operation } from "../api/types";
import { findProblems } from "../form/problems";
import { typedIn } from "../form/typed";
import type { JsonObject } from "../json/json";
import { NO_LIMIT } from "../runs/RemovalConsent";
import type { CallPlan } from "../runs/types";
import { useDebounced } from "../ui/useDebounced";
import { addressOf, formState, loadedQuery, type FormState } from "./formState";
import { isSentAsGiven, useSending, type Submission } from "./useSending";

const problemsOf = ({ params, operation, current }: FormState) => findProblems(params, operation.input, current);

async function planOf(submission: Submission, org: string) {
  const { operation, params } = submission.form;
  // What is sent as given replaces every field that differs from what is there now, so the review must show those.
  const original = isSentAsGiven(submission) ? undefined : submission.form.original;
  // The review says what cannot be read first, and Confirm is the consent to that.
  const request = {
    operation: operation.name,
    params,
    original,
    replace: true,
    maxChanges: NO_LIMIT,
    allowUnknownKeys: submission.allowUnknownKeys,
  };
  try {
    return { plan: await exchange<CallPlan>("POST", "/api/plans", request, { org }) };
  } catch (error) {
    return { failure: failureOf(error) };
  }
}

interface Attempt {
  overruled: boolean;
  allPages: boolean;
  /** Starts from the object as it is now, after a conflict. */
  reloads?: boolean;
  allowUnknownKeys?: boolean;
}

/** One form's way from what is typed to a reply: load, check, plan, confirm, send. */
export function useRequest(operation: Operation, typed: JsonObject, onType: (typed: JsonObject) => void) {
  const [file, setFile] = useState<File>();
  const [checking, setChecking] = useState(false);
  const [unconfirmed, setUnconfirmed] = useState<Submission & { failure?: Failure }>();
  const { key: org } = useSession();

  const address = addressOf(operation, typed);
  const loading = loadedQuery(operation, address);
  const { data } = useQuery({ ...loading, enabled: useDebounced(address, 300) === address });
  const form = formState(operation, typed, data);

  const sending = useSending();

  const preparing = useMutation({
    async mutationFn({ overruled, allPages, reloads, allowUnknownKeys }: Attempt) {
      // Run may come before the object has loaded.
      const loaded = await queryClient.fetchQuery(reloads ? { ...loading, staleTime: 0 } : loading);
      const ready = formState(operation, typed, loaded);
      const blocked = !overruled && problemsOf(ready).length > 0;
      setChecking(blocked);
      if (blocked) return;
      const submission = { form: ready, file, allPages, allowUnknownKeys };
      if (ready.effect === "read") sending.send(submission);
      else setUnconfirmed({ ...submission, ...(await planOf(submission, org)) });
    },
    throwOnError: true,
  });

  const busy = preparing.isPending || sending.busy;
  function attempt(how: Partial<Attempt>) {
    if (!busy) preparing.mutate({ overruled: false, allPages: preparing.variables?.allPages ?? false, ...how });
  }
  return {
    form,
    problems: checking ? problemsOf(form) : [],
    unconfirmed,
    busy,
    reply: sending.reply,
    progress: sending.progress,
    stop: sending.stop,
    chooseFile: setFile,
    edit: (draft: JsonObject) => onType(typedIn(draft, form.start)),
    run: (allPages: boolean) => attempt({ allPages }),
    overrule: () => attempt({ overruled: true }),
    planAgain: () => {
      setUnconfirmed(undefined);
      attempt({ ...preparing.variables, reloads: true });
    },
    sendUnknownKeys: () => {
      setUnconfirmed(undefined);
      attempt({ ...preparing.variables, allowUnknownKeys: true });
    },
    cancel: () => setUnconfirmed(undefined),
    confirm() {
      if (unconfirmed) sending.send(unconfirmed);
      setUnconfirmed(undefined);
    },
  };
}
