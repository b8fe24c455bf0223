import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { printJson, type JsonObject } from "../json/json";
import { exchange } from "./client";

/** An operation's params with the server's mark in place of each secret. With no params, it asks nothing. */
export function useRedacted(name: string, params: JsonObject | undefined) {
  return useQuery({
    queryKey: ["redacted", name, printJson(params)],
    queryFn: () => exchange<JsonObject>("POST", `/api/redacted/${encodeURIComponent(name)}`, params),
    enabled: params !== undefined,
    placeholderData: keepPreviousData,
    // The key holds the secrets.
    gcTime: 0,
  });
}
