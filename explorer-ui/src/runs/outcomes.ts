import type { Entry, EntryOutcome, Write } from "./types";

/** In the order of what needs attention first. */
export const OUTCOMES: Record<EntryOutcome, { label: string; tone: string }> = {
  refused: { label: "Problem", tone: "danger" },
  failed: { label: "Failed", tone: "danger" },
  unknown: { label: "Unknown", tone: "warning" },
  skipped: { label: "Skipped", tone: "warning" },
  irreversible: { label: "Stays", tone: "warning" },
  unreported: { label: "No answer", tone: "" },
  planned: { label: "To do", tone: "info" },
  applied: { label: "Done", tone: "success" },
  undone: { label: "Undone", tone: "success" },
  doneEarlier: { label: "Done earlier", tone: "" },
  unchanged: { label: "No change", tone: "" },
  nothingToDo: { label: "Already back", tone: "" },
};

export type Tally = Record<EntryOutcome, number>;

export function tally(entries: Entry[]): Tally {
  const counts = Object.fromEntries(Object.keys(OUTCOMES).map((outcome) => [outcome, 0])) as Tally;
  for (const { outcome } of entries) counts[outcome] += 1;
  return counts;
}

export const plannedWrites = (entries: Entry[]): Write[] =>
  entries.flatMap(({ outcome, writes }) => (outcome === "planned" ? writes : []));
