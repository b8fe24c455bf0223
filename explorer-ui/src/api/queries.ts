import { keepPreviousData, QueryClient, queryOptions } from "@tanstack/react-query";
import { printJson, type JsonObject } from "../json/json";
import { currentOrg, getJson, operationUrl } from "./client";
import type { Area, Choice, ChoiceSource, Operation, OperationSummary, Topic } from "./types";

export const queryClient = new QueryClient({
  defaultOptions: {
    // The registry is fixed while the server runs, the executor does the retrying, and loopback works offline.
    queries: { staleTime: Infinity, retry: false, networkMode: "always", structuralSharing: false },
    mutations: { networkMode: "always" },
  },
});

/** Starts the key of whatever was read from the org, so that a write can drop it all. */
export const ORG_DATA = "org";

export const orgDataKey = (...parts: unknown[]) => [ORG_DATA, currentOrg(), ...parts];

/** Null where they cannot be known. */
export const forbiddenOperationsQuery = () =>
  queryOptions({
    queryKey: orgDataKey("permissions"),
    queryFn: () => getJson<string[] | null>("/api/forbidden-operations"),
  });

export const topicsQuery = () =>
  queryOptions({ queryKey: orgDataKey("topics"), queryFn: () => getJson<Topic[]>("/api/topics") });

export const areasQuery = queryOptions({ queryKey: ["areas"], queryFn: () => getJson<Area[]>("/api/areas") });

export const areaQuery = (area: string) =>
  queryOptions({ queryKey: ["area", area], queryFn: () => getJson<OperationSummary[]>("/api/operations", { area }) });

export const searchQuery = (search: string, area?: string) =>
  queryOptions({
    queryKey: ["search", search, area],
    queryFn: ({ signal }) =>
      getJson<OperationSummary[]>("/api/operations", { search, limit: "40", ...(area && { area }) }, signal),
    enabled: search !== "",
    placeholderData: keepPreviousData,
  });

export const operationQuery = (name: string) =>
  queryOptions({ queryKey: ["operation", name], queryFn: () => getJson<Operation>(operationUrl(name)) });

/** The operations that share an area with this one, among which are those on the same resource. */
export const neighboursQuery = ({ areas }: OperationSummary) =>
  queryOptions({
    queryKey: ["neighbours", areas],
    queryFn: async () => {
      const lists = await Promise.all(areas.map((area) => queryClient.fetchQuery(areaQuery(area))));
      return [...new Map(lists.flat().map((operation) => [operation.name, operation])).values()];
    },
  });

export const choicesQuery = ({ operation, place }: ChoiceSource, q: string, others: JsonObject) => {
  const params = printJson(others);
  const url = `${operationUrl(operation)}/choices/${encodeURIComponent(place)}`;
  return queryOptions({
    queryKey: orgDataKey(url, q, params),
    queryFn: ({ signal }) => getJson<Choice[]>(url, { q, params }, signal),
    staleTime: 30_000,
  });
};
