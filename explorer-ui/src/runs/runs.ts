import { queryOptions } from "@tanstack/react-query";
import { getJson } from "../api/client";
import { ORG_DATA, orgDataKey, queryClient } from "../api/queries";
import type { RunSummary } from "./types";

interface Listing {
  runs: RunSummary[];
  /** The journals that cannot be read. */
  problems: string[];
  more: boolean;
}

export const runsQuery = (limit: number) =>
  queryOptions({
    queryKey: orgDataKey("runs", limit),
    queryFn: () => getJson<Listing>("/api/runs", { limit: String(limit) }),
    staleTime: 0,
    refetchInterval: ({ state }) => state.data?.runs.some((run) => run.state === "running") && 1000,
  });

/** After a write, whatever was read from the org may be out of date. */
export const forgetOrgData = () => void queryClient.invalidateQueries({ queryKey: [ORG_DATA] });

const clock = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export const timeOf = (time: string | number): string => clock.format(new Date(time));

export const startOf = ({ started }: RunSummary): string => timeOf(started);
