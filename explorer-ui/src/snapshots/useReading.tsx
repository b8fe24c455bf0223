import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { failureOf, ServerError } from "../api/client";
import { readLines } from "../api/lines";
import { useSession } from "../api/session";
import { printJson, type JsonObject } from "../json/json";
import { FailureNotice } from "../reply/FailureNotice";
import { RunProgress } from "../runs/RunProgress";
import { countOf } from "../schema/labels";
import type { Reading } from "./types";

/** Work that reads much of an org, with its progress and Stop. Leaving the page stops it too. */
export function useReading<Result>(url: string, onDone?: () => void) {
  const { key: org } = useSession();
  const [progress, setProgress] = useState<{ reading?: Reading; waiting?: string }>({});
  const stopper = useRef<AbortController>(null);
  useEffect(() => () => stopper.current?.abort(), []);
  const work = useMutation({
    async mutationFn(request: JsonObject) {
      const { signal } = (stopper.current = new AbortController());
      let result: unknown;
      setProgress({});
      const failure = await readLines(url, { method: "POST", body: printJson(request), org, signal }, (line) => {
        result = line.result ?? result;
        setProgress((last) => ({ reading: line.reading ?? last.reading, waiting: line.waiting }));
      });
      if (failure) throw new ServerError(failure);
      return result as Result;
    },
    onSuccess: onDone,
  });
  const { reading, waiting } = progress;
  const status = work.isPending ? (
    <RunProgress
      doing={reading ? `${countOf(reading.objects, "object")} read. Kinds:` : "Reading"}
      done={reading?.kindsDone}
      total={reading?.kinds}
      waiting={waiting}
      onStop={() => stopper.current?.abort()}
    />
  ) : (
    work.error && <FailureNotice failure={failureOf(work.error)} />
  );
  return { ...work, status };
}
