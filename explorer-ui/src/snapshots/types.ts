import type { Json } from "../json/json";

export interface StoredSnapshot {
  id: string;
  taken: string;
  org: string;
  objects: number;
  /** The kinds that it was narrowed to, if it was. */
  kinds: string[];
  unread: Unread[];
  /** Where the command line finds it. A team's server does not say. */
  path: string | null;
}

export interface Snapshots {
  snapshots: StoredSnapshot[];
  kinds: { name: string; canPromote: boolean }[];
}

export interface Unread {
  kind: string;
  cause: string;
}

export interface Difference {
  kind: string;
  name: string;
  /** `added` is what only the source has. */
  change: "added" | "removed" | "changed";
  fields: { field: string; before?: Json; after?: Json }[];
}

export interface Comparison {
  changes: Difference[];
  unread: Unread[];
  onOneSide: string[];
}

export interface Reading {
  kind: string;
  kindsDone: number;
  kinds: number;
  objects: number;
}

/** The org that the tab shows. Other sides are `profile:NAME` and `snapshot:ID`. */
export const THIS_ORG = "org";
