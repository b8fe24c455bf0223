import { useEffect, useRef, useState } from "react";
import { readLines, type Line } from "../api/lines";
import { useSession } from "../api/session";
import type { Failure } from "../api/types";

export interface Heard extends Pick<Line, "event" | "gap"> {
  /** Counts from 1, so the newest says how many there have been. */
  number: number;
  at: number;
}

export const MOST_KEPT = 500;

export function useListener() {
  const { key: org } = useSession();
  const [state, setState] = useState<"Stopped" | "Connecting" | "Listening" | "Reconnecting">("Stopped");
  const [heard, setHeard] = useState<Heard[]>([]);
  const [failure, setFailure] = useState<Failure>();
  const stopper = useRef<AbortController>(null);
  useEffect(() => () => stopper.current?.abort(), []);

  function note(news: Pick<Line, "event" | "gap">) {
    const at = Date.now();
    setHeard((past) => [{ ...news, at, number: (past[0]?.number ?? 0) + 1 }, ...past].slice(0, MOST_KEPT));
  }

  function hear({ event, gap, listening, disconnected, warning }: Line) {
    if (event ?? gap) note({ event, gap });
    // A lost connection is told of at once, and its gap when it is back.
    if (disconnected) setState("Reconnecting");
    else if (warning) note({ gap: warning });
    else if (event ?? gap ?? listening) setState("Listening");
  }

  async function start(topics: string[]) {
    const { signal } = (stopper.current = new AbortController());
    if (heard.length > 0) note({ gap: "listening was stopped" });
    setFailure(undefined);
    setState("Connecting");
    const ending = await readLines("/api/events", { method: "POST", body: JSON.stringify(topics), org, signal }, hear);
    if (!signal.aborted) setFailure(ending);
    setState("Stopped");
  }
  return { state, heard, failure, start, stop: () => stopper.current?.abort() };
}
