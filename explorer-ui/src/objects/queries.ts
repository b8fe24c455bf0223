import { queryOptions } from "@tanstack/react-query";
import { exchange, getJson } from "../api/client";
import { orgDataKey } from "../api/queries";
import type { ObjectRef } from "./links";
import type { KindSummary } from "./types";

const within = (parents: string[] = []) =>
  parents.length > 0 ? `?in=${encodeURIComponent(JSON.stringify(parents))}` : "";

export const kindUrl = (kind: string, parents?: string[], rest = ""): string =>
  `/api/kinds/${encodeURIComponent(kind)}${rest}${within(parents)}`;

export const allObjectsUrl = (kind: string, parents?: string[]): string =>
  `/api/objects/${encodeURIComponent(kind)}${within(parents)}`;

export const objectUrl = ({ kind, id, parents }: ObjectRef, rest = ""): string =>
  `/api/objects/${encodeURIComponent(kind)}/${encodeURIComponent(id)}${rest}${within(parents)}`;

/** What is read from the org. Coming back to a page reads it again; coming back to the window does not. */
export const readQuery = <T>(url: string) =>
  queryOptions({
    queryKey: orgDataKey(url),
    queryFn: () => exchange<T>("GET", url),
    staleTime: 15_000,
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });

export const kindsQuery = queryOptions({ queryKey: ["kinds"], queryFn: () => getJson<KindSummary[]>("/api/kinds") });
