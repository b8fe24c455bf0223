import type { Progress } from "../request/gather";
import { countOf } from "../schema/labels";

const STOPS = { pages: "Cancel", job: "Stop waiting", run: "Stop" };

function headline({ kind, count, total, job }: Progress): string {
  if (count > 0) return `Fetched ${total ? `${count.toLocaleString("en")} of ` : ""}${countOf(total || count, "item")}`;
  if (kind === "run") return "Sending…";
  if (job) return `Job state: ${job.state}`;
  return kind === "job" ? "Starting the job…" : "Fetching the first page…";
}

export function ProgressView({ progress, onCancel }: { progress: Progress; onCancel: () => void }) {
  const { kind, count, total, job, waiting } = progress;
  return (
    <div className="empty progress">
      <strong>{headline(progress)}</strong>
      <progress aria-label="Progress" max={total} value={total ? count : undefined} />
      {job?.id && <code className="hint">{job.id}</code>}
      {kind === "run" && <span className="hint">This goes on if you leave. The history shows how far it is.</span>}
      {waiting && <span className="hint">Waiting: {waiting}</span>}
      <button type="button" onClick={onCancel}>
        {STOPS[kind]}
      </button>
    </div>
  );
}
