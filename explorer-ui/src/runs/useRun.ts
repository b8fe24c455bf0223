import { useEffect, useRef, useState } from "react";
import { useSession } from "../api/session";
import { applyPlan, stopRun, type Followed } from "./follow";
import { forgetOrgData } from "./runs";

/** Follows one run at a time. Leaving the page leaves it running. */
export function useRun() {
  const { key: org } = useSession();
  const [run, setRun] = useState<Followed>();
  const listener = useRef<AbortController>(null);
  useEffect(() => () => listener.current?.abort(), []);
  return {
    run,
    apply: (plan: string) => {
      const { signal } = (listener.current = new AbortController());
      const show = (followed: Followed) => void (signal.aborted || setRun(followed));
      show({ entries: [], ended: false });
      void applyPlan(plan, org, signal, show).then(show).then(forgetOrgData);
    },
    stop: () => void (run?.status && stopRun(run.status.id, org)),
    clear: () => {
      listener.current?.abort();
      setRun(undefined);
    },
  };
}
