import { useCallback, useEffect, useRef, useState } from "react";
import type { Sending } from "../api/client";
import { readLines } from "../api/lines";
import type { Failure } from "../api/types";
import type { Entry } from "./types";

export interface Heard<Facts> {
  entries: Entry[];
  /** The lines that are not entries, merged. */
  facts: Partial<Facts>;
  warnings: string[];
  waiting?: string;
  failure?: Failure;
  ended: boolean;
}

/** Redrawing for every line would stall the page on a long sheet. */
const REDRAW_MILLISECONDS = 150;
const MOST_WARNINGS = 20;

/** Follows one plan or run at a time. Starting another, or leaving the page, stops it on the server. */
export function useEntries<Facts>() {
  const [heard, setHeard] = useState<Heard<Facts>>();
  const current = useRef<AbortController>(null);
  const stop = useCallback(() => current.current?.abort(), []);
  useEffect(() => stop, [stop]);

  const clear = useCallback(() => {
    stop();
    current.current = null;
    setHeard(undefined);
  }, [stop]);

  const start = useCallback(
    async (url: string, sending: Sending) => {
      stop();
      const own = (current.current = new AbortController());
      const now: Heard<Facts> = { entries: [], facts: {}, warnings: [], ended: false };
      const warnings = new Set<string>();
      let timer: number | undefined;
      function draw() {
        clearTimeout(timer);
        timer = undefined;
        if (current.current === own) setHeard({ ...now, entries: [...now.entries], warnings: [...warnings] });
      }
      draw();
      now.failure = await readLines(url, { method: "POST", ...sending, signal: own.signal }, (line) => {
        const { entries = [], warning, waiting, ...facts } = line;
        for (const entry of entries) now.entries.push(entry);
        if (warning && warnings.size < MOST_WARNINGS) warnings.add(warning);
        Object.assign(now, { waiting, facts: { ...now.facts, ...facts } });
        timer ??= setTimeout(draw, REDRAW_MILLISECONDS);
      });
      now.ended = true;
      draw();
    },
    [stop],
  );
  return { heard, start, stop, clear };
}
