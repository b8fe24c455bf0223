import type { Json, JsonObject } from "../json/json";
import type { Schema } from "../schema/schema";

export interface Session {
  /** Names one connection, as one sign-in left it. A call that carries it can reach no other org. */
  key: string;
  sandbox: boolean;
  allowWrites: boolean;
  region: string | null;
  apiUrl: string;
  profile: string | null;
  /** The profile that the explorer started on, if it did on one. */
  firstProfile: string | null;
  profiles: string[];
  canSignIn: boolean;
  problem: string | null;
  /** Who is signed in to a team's explorer. */
  person?: { name: string; email: string | null };
  /** Which of a team's own pages are of use to them. */
  team?: { isAdmin: boolean; meetsApprovals: boolean };
  organization: { id: string; name: string } | null;
}

export interface Area {
  name: string;
  title: string;
  operations: number;
}

export type Effect = "read" | "write" | "delete";

export interface OperationSummary {
  name: string;
  areas: string[];
  /** Null, like `path`, for an operation that runs logic of its own. */
  method: string | null;
  path: string | null;
  summary: string;
  lifecycle: "current" | "preview" | "deprecated" | "retired";
  effect: Effect;
}

export interface Operation extends OperationSummary {
  description?: string | null;
  input: Schema;
  output: Schema | null;
  permissions: string[];
  permissionMode: "any" | "all";
  scopes: string[];
  effectWhen: { param: string; effect: Effect } | null;
  paging: { items: string } | null;
  job: { results: string | null; items: string | null } | null;
  upload: object | null;
  /** Whether the sandbox keeps state for it, or makes its reply up. */
  sandbox?: "stateful" | "example";
}

export interface Choice {
  id: string;
  name: string;
  email?: string;
  /** What tells it from another of the same name. */
  detail?: string;
}

export interface Failure {
  kind: string;
  message: string;
  status?: number;
  correlationId?: string;
  code?: string;
  /** What would get past it, such as `overwrite`. */
  remedy?: string;
}

export interface HeldFile {
  name: string;
  url: string;
}

export interface History {
  favourites: OperationSummary[];
  runs: { operation: OperationSummary; params: JsonObject | null; failed: boolean; at: number }[];
}

/** Where the choices for an id come from: a parameter of an operation, or a place in its body. */
export interface ChoiceSource {
  operation: string;
  place: string;
}

export interface Topic {
  /** With `{id}` wherever an id goes. */
  template: string;
  /** The picker for its first id. */
  picker: ChoiceSource | null;
}

export type Outcome = { run?: string; warnings?: string[]; files?: HeldFile[] } & (
  { status: number; body?: Json; error?: undefined } | { error: Failure }
);
