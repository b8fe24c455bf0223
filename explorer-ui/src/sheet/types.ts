/** How to read the file. What is left out is worked out from it. */
export interface Reading {
  sheet?: string;
  headerRow?: number;
  delimiter?: string;
  dateOrder?: string;
  decimal?: string;
  timeZone?: string;
  encoding?: string;
  hiddenRows?: string;
}

/** The place that the user chose for each header. Null passes the column over. */
export type Mapping = ReadonlyMap<string, string | null>;

export interface Column {
  header: string;
  place: string | null;
  sample: string | null;
}

export interface Place {
  place: string;
  label: string;
  required: boolean;
}

export interface SheetProblem {
  row: number | null;
  column: string | null;
  message: string;
  /** What settles it. */
  option: "map" | "ignore" | keyof Reading | null;
}

export interface Overview {
  columns: Column[];
  rows: number;
  hasWrites: boolean;
  /** The first of them. */
  problems: SheetProblem[];
  problemCount: number;
  notes: string[];
}

/** What to do about an earlier run of the same rows. */
export type Start = "afresh" | "resume" | "restart";

export interface SyncSettings {
  key?: string;
  missing?: string;
  within?: [field: string, value: string][];
}
