import { useEffect, useRef, useState } from "react";
import { failureOf } from "../api/client";
import { readLines, type Line } from "../api/lines";
import { useSession } from "../api/session";
import type { Failure } from "../api/types";

export interface Heard extends Pick<Line, "event" | "words" | "gap"> {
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

  function note(news: Pick<Line, "event" | "words" | "gap">) {
    const at = Date.now();
    setHeard((past) => [{ ...news, at, number: (past[0]?.number ?? 0) + 1 }, ...past].slice(0, MOST_KEPT));
  }

  function hear({ event, words, gap, listening, disconnected, warning }: Line) {
    if (event ?? gap) note({ event, words, gap });
    // A lost connection is told of at once, and its gap when it is back.
    if (disconnected) setState("Reconnecting");
    else if (warning) note({ gap: warning });
    else if (event ?? gap ?? listening) setState("Listening");
  }

  /** The topics may have to be fetched. */
  async function start(wanted: Promise<string[]>) {
    stopper.current?.abort();
    const { signal } = (stopper.current = new AbortController());
    if (heard.length > 0) note({ gap: "listening was stopped" });
    setFailure(undefined);
    setState("Connecting");
    const listen = (topics: string[]) =>
      readLines("/api/events", { method: "POST", body: JSON.stringify(topics), org, signal }, hear);
    const ending = await wanted.then(listen, failureOf);
    if (!signal.aborted) setFailure(ending);
    if (stopper.current.signal === signal) setState("Stopped");
  }
  return { state, heard, failure, start, stop: () => stopper.current?.abort() };
}
