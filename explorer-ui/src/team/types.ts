import type { Json } from "../json/json";
import type { Entry, RunSummary, Totals } from "../runs/types";

export interface Person {
  id: string;
  name: string;
  email: string | null;
}

/** A request for a second person's approval. Its times are milliseconds since 1970. */
export interface Approval {
  id: string;
  status: "waiting" | "approved" | "declined" | "withdrawn" | "expired" | "applied";
  author: Person;
  reason: string;
  /** What in the policy asks for it. */
  why: string;
  summary: string;
  writes: number;
  asked: number;
  expires: number;
  decider: Person | null;
  comment: string | null;
  run: string | null;
  isOwn: boolean;
  canDecide: boolean;
  /** Why it did not start when it was approved. */
  problem?: string;
}

export interface ApprovalWithPlan extends Approval {
  plan: { rows: Entry[]; steps: Json[]; totals: Totals };
}

export interface Access {
  sessions: { id: string; person: Person; began: number; isOwn: boolean }[];
  tokens: { id: string; name: string; rule: string; expires: string }[];
  /** What is wrong with the policy's file or its names. */
  problems: string[];
}

export interface TeamRuns {
  runs: (RunSummary & { person: Person })[];
  problems: string[];
  more: boolean;
}

export interface AuditLine {
  time: string;
  event: string;
  person?: Person;
  approver?: Person;
  operation?: string;
  target?: string;
  outcome?: string;
}

export interface AuditLines {
  lines: AuditLine[];
  more: boolean;
  /** Whether the log is too long to have been searched from its start. */
  isCut: boolean;
}
