/** The objects whose pages were opened lately. The server keeps them for each org, beside the recent runs. */
import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { exchange } from "../api/client";
import { queryClient } from "../api/queries";
import { useSession } from "../api/session";
import type { ObjectRef } from "./links";

const VISITS = "visits";

export interface Visit extends ObjectRef {
  name: string;
}

/** Newest first. */
export function useRecentObjects(): Visit[] {
  const { key: org } = useSession();
  const queryFn = () => exchange<Visit[]>("GET", "/api/history/objects", undefined, { org });
  return useQuery({ queryKey: [VISITS, org], queryFn, staleTime: 5_000 }).data ?? [];
}

/** Records a visit, once the page knows its object's name. One that cannot be kept does not disturb the page. */
export function useVisit({ kind, id, parents = [] }: ObjectRef, name: string | undefined): void {
  const { key: org } = useSession();
  const body = name === undefined ? undefined : JSON.stringify({ kind, id, parents, name });
  useEffect(() => {
    if (body === undefined) return;
    exchange("POST", "/api/history/objects", undefined, { org, body })
      .then(() => queryClient.invalidateQueries({ queryKey: [VISITS] }))
      .catch(() => undefined);
  }, [org, body]);
}
