import { useCallback, useEffect, useRef, useState } from "react";
import type { Sending } from "../api/client";
import { readLines } from "../api/lines";
import type { Failure } from "../api/types";
import type { Entry, HeldPlan } from "./types";

export interface Planning<Sheet> {
  entries: Entry[];
  /** How a file was read. */
  sheet?: Sheet;
  plan?: HeldPlan;
  warnings: string[];
  waiting?: string;
  failure?: Failure;
  ended: boolean;
}

/** Redrawing for every line would stall the page on a long sheet. */
const REDRAW_MILLISECONDS = 150;
const MOST_WARNINGS = 20;

/** Follows the making of one plan at a time. Starting another, or leaving the page, stops it on the server. */
export function usePlanning<Sheet = never>() {
  const [planning, setPlanning] = useState<Planning<Sheet>>();
  const current = useRef<AbortController>(null);
  const stop = useCallback(() => current.current?.abort(), []);
  useEffect(() => stop, [stop]);

  const clear = useCallback(() => {
    stop();
    current.current = null;
    setPlanning(undefined);
  }, [stop]);

  const start = useCallback(
    async (url: string, sending: Sending) => {
      stop();
      const own = (current.current = new AbortController());
      const now: Planning<Sheet> = { entries: [], warnings: [], ended: false };
      const warnings = new Set<string>();
      let timer: number | undefined;
      function draw() {
        clearTimeout(timer);
        timer = undefined;
        if (current.current === own) setPlanning({ ...now, entries: [...now.entries], warnings: [...warnings] });
      }
      draw();
      now.failure = await readLines(url, { method: "POST", ...sending, signal: own.signal }, (line) => {
        const { rows = [], warning, waiting, sheet = now.sheet, plan } = line;
        for (const entry of rows) now.entries.push(entry);
        if (warning && warnings.size < MOST_WARNINGS) warnings.add(warning);
        Object.assign(now, { waiting, sheet, plan });
        timer ??= setTimeout(draw, REDRAW_MILLISECONDS);
      });
      now.ended = true;
      draw();
    },
    [stop],
  );
  return { planning, start, stop, clear };
}
