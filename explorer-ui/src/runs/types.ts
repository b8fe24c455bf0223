import type { Failure, HeldFile } from "../api/types";
import type { Json } from "../json/json";

/** A side that is absent is null. */
export interface Change {
  field: string;
  before: Json;
  after: Json;
}

/** One step of a plan, with its secrets hidden. */
export interface Write {
  summary: string;
  intent: "create" | "edit" | "members" | "delete" | "call";
  /** What it acts on, by name where that is known. */
  target: string;
  changes: Change[];
  /** Why it cannot be undone, if it cannot. */
  irreversible: string | null;
  note: string | null;
}

type RowOutcome =
  | "planned"
  | "applied"
  | "unchanged"
  | "doneEarlier"
  | "refused"
  | "failed"
  | "partial"
  | "unknown"
  | "skipped"
  | "irreversible";

/** `unreported` is the page's own, for what had not had its turn when a run ended. */
export type EntryOutcome = RowOutcome | "unreported";

/** A sheet's row, one write of a task, or one step of an undo. */
export interface Entry {
  row?: number;
  /** What tells it from the others, where it has no write to say so. */
  label?: string | null;
  outcome: EntryOutcome;
  error?: Failure;
  /** The error in a sheet's terms. */
  message?: string | null;
  writes: Write[];
  /** The platform's reply. */
  status?: number;
  body?: Json;
  files?: HeldFile[];
  /** In an undo, the write that it takes back. */
  undoes?: { row: number | null; summary: string; target: string };
}

export interface Cost {
  calls: number;
  seconds: number;
  perMinute: number;
}

export interface Totals {
  rows: number;
  /** Why the plan wipes what it cannot read. */
  replaces: string | null;
  /** What it removes that nobody named, if that is more than the usual limit. */
  removes: string | null;
  /** The unfinished run of the same sheet. */
  interrupted: string | null;
  /** The finished run whose creations it would repeat. */
  repeats: string | null;
  /** Why the run stopped itself. */
  stopped: string | null;
}

/** A plan that the server holds. */
export interface HeldPlan {
  id: string;
  totals: Totals;
  cost: Cost;
  missingSecrets: string[];
  /** Why a team's policy needs a second person for it, if it does. */
  approval?: string;
}

export interface CallPlan extends HeldPlan {
  writes: Write[];
  warnings: string[];
}

interface RunProgress {
  id: string;
  state: "running" | "interrupted" | "finished" | "partlyUndone" | "undone";
  rowCount?: number | null;
  /** The rows that have had their turn, where that is known. */
  done?: number;
  isUndo?: boolean;
  waiting?: string | null;
  canStop: boolean;
  canUndo: boolean;
  canResume: boolean;
}

export interface RunSummary extends RunProgress {
  started: string;
  operation: string;
  summary: string;
  source: string | null;
  applied: number;
  unknown: number;
}

export interface RunStatus extends RunProgress {
  rows: Entry[];
  totals?: Totals;
  warnings?: string[];
}
