/** The names of linked objects. Those that are drawn together are asked for together, in a request for each kind. */
import { useQuery } from "@tanstack/react-query";
import { currentOrg, exchange } from "../api/client";
import { kindUrl } from "./queries";

const GATHER_MILLISECONDS = 30;
const MOST_AT_ONCE = 500;

interface Batch {
  ids: Set<string>;
  names: Promise<Record<string, string | undefined>>;
}

const batches = new Map<string, Batch>();

async function nameOfId(org: string, kind: string, id: string): Promise<string | null> {
  const key = `${org} ${kind}`;
  let batch = batches.get(key);
  if (!batch || batch.ids.size === MOST_AT_ONCE) {
    const ids = new Set<string>();
    const names = new Promise((gathered) => setTimeout(gathered, GATHER_MILLISECONDS)).then(() => {
      if (batches.get(key)?.ids === ids) batches.delete(key);
      return exchange<Record<string, string>>("POST", kindUrl(kind, [], "/names"), [...ids], { org });
    });
    batches.set(key, (batch = { ids, names }));
  }
  batch.ids.add(id);
  return (await batch.names)[id] ?? null;
}

/** `undefined` while it is awaited, and `null` if it cannot be read. */
export function useName(kind: string, id: string, known?: string | null): string | null | undefined {
  const org = currentOrg();
  const { data, isError } = useQuery({
    queryKey: ["name", org, kind, id],
    queryFn: () => nameOfId(org, kind, id),
    enabled: !known,
    staleTime: 300_000,
    refetchOnWindowFocus: false,
  });
  return known ?? (isError ? null : data);
}
