import type { Entry, EntryOutcome, Write } from "./types";

/** In the order of what needs attention first. */
export const OUTCOMES: Record<EntryOutcome, { label: string; tone: string }> = {
  refused: { label: "Problem", tone: "danger" },
  failed: { label: "Failed", tone: "danger" },
  partial: { label: "In part", tone: "warning" },
  unknown: { label: "Unknown", tone: "warning" },
  skipped: { label: "Skipped", tone: "warning" },
  irreversible: { label: "Stays", tone: "warning" },
  unreported: { label: "Not sent", tone: "" },
  planned: { label: "To do", tone: "info" },
  applied: { label: "Done", tone: "success" },
  doneEarlier: { label: "Done earlier", tone: "" },
  unchanged: { label: "No change", tone: "" },
};

export type Tally = Record<EntryOutcome, number>;

export function tally(entries: Entry[]): Tally {
  const counts = Object.fromEntries(Object.keys(OUTCOMES).map((outcome) => [outcome, 0])) as Tally;
  for (const { outcome } of entries) counts[outcome] += 1;
  return counts;
}

/** With what the platform's support would ask for. */
export function messageOf({ message, error }: Entry): string | undefined {
  if (message || !error?.status) return message ?? error?.message;
  const answer = [`HTTP ${error.status}`, error.code].filter(Boolean).join(" ");
  return `${error.message} (${answer}${error.correlationId ? `, correlation id ${error.correlationId}` : ""})`;
}

export const plannedWrites = (entries: Entry[]): Write[] =>
  entries.flatMap(({ outcome, writes }) => (outcome === "planned" ? writes : []));
