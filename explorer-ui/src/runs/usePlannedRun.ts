import { useEffect, useState } from "react";
import { useSession } from "../api/session";
import { printJson, type JsonObject } from "../json/json";
import { usePlanning } from "./usePlanning";
import { useRun } from "./useRun";

/** Plans a change, again whenever the request changes, and applies the plan that is on show. */
export function usePlannedRun(request: JsonObject, url = "/api/plans/lines") {
  const { key: org } = useSession();
  const { planning, start, stop: stopPlanning } = usePlanning();
  const { run, apply, stop, clear } = useRun();
  const [attempt, setAttempt] = useState(0);
  const body = printJson(request);
  useEffect(() => void start(url, { org, body }), [start, url, org, body, attempt]);
  return {
    planning,
    run,
    /** The plan's rows, and then the run's. */
    entries: (run ?? planning)?.entries,
    failure: (run ?? planning)?.failure,
    ended: (run ?? planning)?.ended ?? false,
    confirm: () => void (planning?.plan && apply(planning.plan.id)),
    stop: run ? stop : stopPlanning,
    planAgain: () => {
      clear();
      setAttempt(attempt + 1);
    },
  };
}

export type PlannedRun = ReturnType<typeof usePlannedRun>;
