import type { Json } from "../json/json";
import type { Schema } from "../schema/schema";

export interface Session {
  sandbox: boolean;
  allowWrites: boolean;
  region: string | null;
  apiUrl: string;
  profile: string | null;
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
  input: Schema;
  output: Schema | null;
  permissions: string[];
  permissionMode: "any" | "all";
  scopes: string[];
  effectWhen: { param: string; effect: Effect } | null;
  paging: { items: string } | null;
}

export interface Choice {
  id: string;
  name: string;
  email?: string;
}

export interface Failure {
  kind: string;
  message: string;
  status?: number;
  correlationId?: string;
  code?: string;
}

export type Outcome = { warnings?: string[] } & (
  { status: number; body?: Json; error?: undefined } | { error: Failure }
);
