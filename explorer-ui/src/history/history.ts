/** Favourites and recent runs. The server keeps them, so they outlast a restart and a change of port. */
import { useQuery } from "@tanstack/react-query";
import { exchange } from "../api/client";
import { queryClient } from "../api/queries";
import { useSession } from "../api/session";
import type { History, Session } from "../api/types";
import { clean } from "../form/draft";
import { asObject, type JsonObject } from "../json/json";
import type { FormState } from "../request/formState";
import { operationLink } from "../share/links";

const HISTORY = "history";

export function useHistory() {
  const { key: org } = useSession();
  const { data, error } = useQuery({
    queryKey: [HISTORY, org],
    queryFn: () => exchange<History>("GET", "/api/history", undefined, { org }),
    // Another tab or explorer may have changed them.
    staleTime: 5_000,
  });
  return { favourites: [], runs: [], ...data, problem: error?.message };
}

async function change(...request: Parameters<typeof exchange>): Promise<void> {
  await exchange(...request);
  await queryClient.invalidateQueries({ queryKey: [HISTORY] });
}

export const setFavourite = (name: string, wanted: boolean) =>
  change(wanted ? "PUT" : "DELETE", `/api/favourites/${encodeURIComponent(name)}`);

export const forgetRuns = () => change("DELETE", "/api/history");

/** A run that cannot be kept has still run, so its reply is not disturbed. */
export function rememberRun({ key }: Session, { operation, typed }: FormState, failed: boolean): Promise<void> {
  // The server takes the secrets out.
  const params = asObject(clean(typed));
  const run = { operation: operation.name, params, failed };
  return change("POST", "/api/history", run, { org: key }).catch(() => undefined);
}

export const linkTo = (name: string, params: JsonObject | null) => operationLink(name, params ?? {});
