import type { Json } from "../json/json";

/** A side that is absent is null. */
export interface Change {
  field: string;
  before: Json;
  after: Json;
}

/** One request that changes something, with its secrets hidden. */
export interface Write {
  summary: string;
  /** What it acts on, by name where that is known. */
  target: string;
  changes: Change[];
  /** Why it cannot be undone, if it cannot. */
  irreversible?: string | null;
}

type RowOutcome = "planned" | "applied" | "unchanged" | "doneEarlier" | "refused" | "failed" | "unknown";
type UndoOutcome = "planned" | "undone" | "nothingToDo" | "skipped" | "irreversible" | "failed";

/** `unreported` is the page's own, for what a run had not spoken of when it ended. */
export type EntryOutcome = RowOutcome | UndoOutcome | "unreported";

/** A sheet's row, one write of a task, or one step of an undo. */
export interface Entry {
  row?: number | null;
  /** What tells it from the others, where it has no write to say so. */
  label?: string;
  outcome: EntryOutcome;
  message?: string | null;
  writes: Write[];
  /** The platform's reply. */
  body?: Json;
}

/** What one call would do. */
export interface Preview {
  writes: Write[];
  warnings: string[];
}

export interface RunSummary {
  id: string;
  started: string;
  operation: string;
  summary: string;
  source: string | null;
  rows: number | null;
  state: "running" | "interrupted" | "finished" | "partlyUndone" | "undone";
  applied: number;
  unknown: number;
}
