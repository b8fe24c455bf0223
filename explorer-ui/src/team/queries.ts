import { queryOptions } from "@tanstack/react-query";
import { exchange, getJson } from "../api/client";
import { orgDataKey } from "../api/queries";
import type { Approval, ApprovalWithPlan } from "./types";

const POLL_MILLISECONDS = 3000;

export const teamQuery = <T>(route: string, query: Record<string, string> = {}) =>
  queryOptions({
    queryKey: orgDataKey("team", route, query),
    queryFn: ({ signal }) => getJson<T>(`/api/team/${route}`, query, signal),
    staleTime: 0,
  });

export const approvalsQuery = () =>
  queryOptions({ ...teamQuery<Approval[]>("approvals"), refetchInterval: POLL_MILLISECONDS });

/** An approver must see the very numbers that will be sent, which `exchange` keeps. */
export const approvalQuery = (id: string) =>
  queryOptions({
    queryKey: orgDataKey("team", "approval", id),
    queryFn: () => exchange<ApprovalWithPlan>("GET", `/api/team/approvals/${encodeURIComponent(id)}`),
    staleTime: 0,
    refetchInterval: ({ state }) => ["waiting", "approved"].includes(state.data?.status ?? "") && POLL_MILLISECONDS,
  });
