/** Collects the lines of a page walk or a job into one outcome. */
import { posting, type Call } from "../api/client";
import { readLines, type Line } from "../api/lines";
import type { Failure, HeldFile, Outcome } from "../api/types";
import type { Json } from "../json/json";

export interface Progress extends Pick<Line, "total" | "job" | "run"> {
  kind: "pages" | "job" | "run";
  waiting?: string | null;
  count: number;
}

export interface Gathered {
  outcome: Outcome;
  incomplete?: Failure;
}

export async function gather(
  call: Call,
  kind: "pages" | "job",
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Gathered> {
  const pages: Json[][] = [];
  const warnings: string[] = [];
  const files: HeldFile[] = [];
  let progress: Progress = { kind, count: 0 };
  let run: string | undefined;
  onProgress(progress);

  const [url, sending] = posting(call, `/${kind}`);
  const failure = await readLines(url, { ...sending, signal }, ({ items = [], warning, file, ...news }) => {
    pages.push(items);
    run ??= news.run;
    if (warning) warnings.push(warning);
    if (file) files.push(file);
    progress = { ...progress, waiting: undefined, ...news, count: progress.count + items.length };
    onProgress(progress);
  });

  if (!failure || progress.count > 0) {
    return { outcome: { status: 200, body: pages.flat(), warnings, files, run }, incomplete: failure };
  }
  if (kind === "job" && ["cancelled", "disconnected"].includes(failure.kind)) {
    const job = progress.job?.id ? `Job ${progress.job.id}` : "The job";
    warnings.push(`${job} may still be running on the platform. Check before you start another.`);
  }
  return { outcome: { error: failure, warnings, files, run } };
}
