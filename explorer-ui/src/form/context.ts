import { createContext } from "react";
import type { Operation } from "../api/types";
import type { Json, JsonObject } from "../json/json";
import type { Path } from "../json/path";
import { useProvided } from "../ui/useProvided";
import type { Field } from "./layout";
import type { Problem } from "./problems";

/**
 * Widgets read and write the draft through this, not through rjsf's `formData`, which rounds big
 * numbers and cannot tell a cleared field from a deliberate `""`, `null` or `[]`.
 */
export interface Editor {
  operation: Operation;
  draft: JsonObject;
  /** What the form started from. Its fields can be blanked, but stay on the form. */
  start: JsonObject;
  fields: ReadonlyMap<string, Field>;
  problems: Problem[];
  set: (path: Path, value: Json) => void;
  add: (parent: Field, step: string | number) => void;
  remove: (path: Path) => void;
  toggle: (field: Field) => void;
}

export const EditorContext = createContext<Editor | null>(null);
export const FieldContext = createContext<Field | null>(null);

export const useEditor = () => useProvided(EditorContext);
export const useField = () => useProvided(FieldContext);

/** rjsf's default id for a field. */
export const fieldId = (path: Path): string => ["root", ...path].join("_");
