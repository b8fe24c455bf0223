import type { Outcome } from "../api/types";
import type { Followed } from "../runs/follow";

const IN_PART = 207;
const NOT_MODIFIED = 304;

/** The run of one call, as that call's reply. */
export function outcomeOf({ status, entries: [row], failure }: Followed): Outcome {
  const stopped = status?.totals?.stopped;
  const warnings = [...(status?.warnings ?? []), ...(stopped ? [stopped] : [])];
  const common = { run: status?.id, warnings, files: row?.files };
  if (failure) return { ...common, error: failure };
  if (!row) return { ...common, error: { kind: "cancelled", message: "It was stopped. The history can resume it." } };
  const { outcome, error, body } = row;
  if (!error) return { ...common, status: row.status ?? (outcome === "unchanged" ? NOT_MODIFIED : 200), body };
  const isInPart = outcome === "partial" || error.kind === "in_part";
  if (body === undefined || !isInPart) return { ...common, error: isInPart ? { ...error, kind: "in_part" } : error };
  // A task that only fell short has said how in its warnings.
  const isExplained = error.kind === "in_part" && warnings.length > 0;
  return { ...common, status: IN_PART, body, warnings: isExplained ? warnings : [...warnings, error.message] };
}
