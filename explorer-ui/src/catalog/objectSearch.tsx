import { useQuery } from "@tanstack/react-query";
import { failureOf, getJson } from "../api/client";
import { orgDataKey } from "../api/queries";
import type { ObjectRef } from "../objects/links";
import { timeText } from "../objects/shown";
import { labelOf } from "../schema/labels";
import { useDebounced } from "../ui/useDebounced";

export interface FoundObject extends ObjectRef {
  name: string;
  detail?: string | null;
  time?: string;
}

interface Found {
  objects: FoundObject[];
  problems: string[];
  /** How many kinds an id has not been looked for in. */
  otherKinds: number;
}

/** Each search costs calls, so it waits for a pause in the typing. */
const PAUSE_MILLISECONDS = 250;

export function useFoundObjects(q: string, options: Record<string, string> = {}): Found & { isSettled: boolean } {
  const isPaused = useDebounced(q, PAUSE_MILLISECONDS) === q;
  const { data, error } = useQuery({
    queryKey: orgDataKey("find", q, options),
    queryFn: () => getJson<Found>("/api/find", { q, ...options }),
    enabled: q !== "" && isPaused,
    staleTime: 10_000,
    refetchOnWindowFocus: false,
  });
  const problems = error ? [failureOf(error).message] : [];
  return { objects: [], problems, otherKinds: 0, ...data, isSettled: q === "" || Boolean(data ?? error) };
}

export function ObjectLine({ object: { kind, name, detail, time } }: { object: FoundObject }) {
  return (
    <>
      <span className="grow stack">
        <span className="one-line">{name}</span>
        <span className="hint one-line">{[time && timeText(time), detail].filter(Boolean).join(" · ")}</span>
      </span>
      <span className="badge success">{labelOf(kind)}</span>
    </>
  );
}
