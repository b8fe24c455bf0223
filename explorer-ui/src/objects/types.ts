import type { ChoiceSource, OperationSummary } from "../api/types";
import type { Json, JsonObject } from "../json/json";
import type { RunSummary, Write } from "../runs/types";

/** The page asks for the name where there is none. */
export interface Linked {
  kind: string;
  id: string;
  name: string | null;
}

export interface Fact {
  words: string;
  value: Shown;
}

/** A value as the server has prepared it for drawing. A lone `id` is of no known kind. */
export type Shown =
  | string
  | boolean
  | Linked
  | { number: string; text: string }
  | { time: string }
  | { word: string }
  | { id: string }
  | { items: Shown[] }
  | { fields: Fact[] };

export type Cells = Record<string, Shown | undefined>;

export interface Editor {
  /** Where the update's body has the value. */
  path: string[];
  takes: "text" | "number" | "boolean" | "choice" | "lines" | "reference";
  choices?: string[];
  unit?: string | null;
  source?: ChoiceSource;
  /** Whether a reference is written as `{id}`. */
  asObject?: boolean;
  /** A row's key, which is given once. */
  fixed?: boolean;
}

export interface Field {
  field: string;
  within: string[];
  words: string;
  title: string | null;
  featured: boolean;
  editor: Editor | null;
}

/** An operation with the object's parents filled in. */
export interface KindCall {
  operation: string;
  params: JsonObject;
  idParam: string | null;
}

export interface KindSummary {
  name: string;
  plural: string;
  area: string;
  featured: boolean;
}

export interface Kind {
  name: string;
  plural: string;
  isSingleton: boolean;
  hasList: boolean;
  hasSearch: boolean;
  /** Whether its fields are columns that its parent defines. */
  isGrid: boolean;
  needs: string | null;
  nameField: string;
  scope: { param: string; kind: string | null; source: ChoiceSource | null }[];
  fields: Field[];
  list: KindCall | null;
  create: KindCall | null;
  update: KindCall | null;
  delete: KindCall | null;
  canSync: boolean;
  import: { operation: string; params: JsonObject; textParam: string } | null;
}

export interface Row {
  id: string | null;
  name: string | null;
  isDeleted: boolean;
  cells: Cells;
  /** The object as JSON text. */
  item: string;
}

export interface Part {
  name: string;
  needs: string | null;
  /** The kind whose table it is. */
  children: string | null;
  /** Whether it is read as soon as it is in view. */
  isCentral: boolean;
  noun: string | null;
  /** What must be chosen to add a member. */
  pickers: { field: string; kind: string; source: ChoiceSource }[] | null;
  values: { field: string; takes: Editor["takes"]; isNeeded: boolean; canSet: boolean }[];
  canRemove: boolean;
}

export interface PartRow {
  links: Shown[];
  cells: Cells;
  key?: Record<string, string>;
  values?: JsonObject;
  /** The group that gives this membership. */
  through?: Shown | null;
}

export interface PartContent {
  fields: Field[];
  cells?: Cells;
  rows?: PartRow[];
  warnings: string[];
}

export interface ShownObject {
  kind: Kind;
  id: string;
  parents: string[];
  name: string | null;
  isLocked: boolean;
  isBuiltIn: boolean;
  /** Whether it can be told what refers to it. */
  canBeUsed: boolean;
  cells: Cells;
  values: JsonObject;
  parts: Part[];
  json: Json;
}

export interface FilledOperation {
  operation: OperationSummary;
  params: JsonObject;
}

export interface ObjectRun {
  run: RunSummary;
  writes: Write[];
  more: boolean;
}
