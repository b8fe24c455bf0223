/**
 * Prunes an operation's schema to what is on screen. Given a whole one, rjsf follows every cycle and never
 * finishes; given this, it sees only what is required, added or present, and nothing below a closed group.
 */
import type { RJSFSchema } from "@rjsf/utils";
import { asObject, isContainer, isObject, membersOf, type Json, type JsonObject } from "../json/json";
import { pathKey, valueAt, type Path } from "../json/path";
import { labelOf } from "../schema/labels";
import {
  declares,
  memberRefers,
  memberSchema,
  requiredNames,
  takesAnyKey,
  typeOf,
  writableNames,
  type Schema,
} from "../schema/schema";
import { REDACTED } from "../schema/secrets";

export type WidgetKind = "line" | "lines" | "choice" | "lookup" | "moment" | "interval" | "json" | "sheet";

export interface Field {
  path: Path;
  label: string;
  kind: WidgetKind | "object" | "list";
  schema: Schema;
  value: Json;
  /** What the platform holds now, when editing. */
  current: Json;
  required: boolean;
  secret: boolean;
  /** It is an id that can be picked by name, an object known by such an id, or a list of either. */
  refers: boolean;
  open: boolean;
}

export interface LayoutSource {
  input: Schema;
  draft: JsonObject;
  /** The object being edited, under `body`. */
  current: JsonObject;
  /** Groups that the user opened or closed, by path key. */
  toggled: ReadonlyMap<string, boolean>;
  /** The draft's outline as the server redacted it, which marks the secrets that the schema does not declare. */
  hidden?: JsonObject;
}

/** Ends the chain where required objects require each other. */
const DEEPEST_BLANK_GROUP = 4;
const MOMENT_FORMATS = ["date", "date-time", "local-date-time"];

function kindOf(schema: Schema, path: Path, value: Json, refers: boolean): Field["kind"] {
  const type = typeOf(schema);
  const blank = value === undefined || value === null;
  if (type === "object") return blank || isObject(value) ? "object" : "json";
  if (type === "array") return blank || Array.isArray(value) ? "list" : "json";
  if (isContainer(value)) return "json";
  if (schema.enum || type === "boolean") return "choice";
  if (type === undefined) return "json";
  if (refers) return "lookup";
  if (schema.format === "csv") return "sheet";
  if (MOMENT_FORMATS.includes(schema.format ?? "")) return "moment";
  if (type === "string" && (schema.format === "interval" || path.at(-1) === "interval")) return "interval";
  // A one-line input would silently drop line breaks.
  const multiline = schema["x-in"] === "body" || (typeof value === "string" && value.includes("\n"));
  return multiline ? "lines" : "line";
}

/** Required members first, then the others in the order they were added. */
export function shownMembers({ kind, schema, value, path, refers }: Field, input: Schema): (string | number)[] {
  if (kind === "list") return membersOf(value).map(([index]) => index);
  if (value === null) return [];
  const present = Object.keys(asObject(value)).filter((name) =>
    declares(schema, name) ? !memberSchema(schema, name, input).readOnly : takesAnyKey(schema) || path.length === 0,
  );
  const body = path.length === 0 && declares(schema, "body") ? ["body"] : [];
  // A reference needs only its id, whatever its model requires or calls read-only.
  const required = refers && declares(schema, "id") ? ["id"] : requiredNames(schema, input);
  return [...new Set([...required, ...present, ...body])];
}

export function addableMembers(field: Field, input: Schema): string[] {
  const shown = shownMembers(field, input);
  return writableNames(field.schema, input).filter((name) => !shown.includes(name));
}

export function layOut({ input, draft, current, toggled, hidden }: LayoutSource) {
  const fields = new Map<string, Field>();

  function describeMember(parent: Field, step: string | number): Field {
    const path = [...parent.path, step];
    const schema = memberSchema(parent.schema, step, input);
    const value = valueAt(parent.value, [step]);
    const held = valueAt(current, path);
    const chosenKey = typeof step === "string" && !declares(parent.schema, step);
    const refers = memberRefers(parent.refers, step, schema);
    const wasAskedFor = value !== undefined || typeof step === "number";
    const startsOpen = path.length === 1 || (held === undefined && (wasAskedFor || path.length <= DEEPEST_BLANK_GROUP));
    return {
      path,
      label: chosenKey ? step : (schema.title ?? labelOf(step)),
      kind: kindOf(schema, path, value, refers),
      refers,
      schema,
      value,
      current: held,
      required: typeof step === "string" && (parent.schema.required ?? []).includes(step),
      secret: parent.secret || Boolean(schema["x-secret"]) || valueAt(hidden, path) === REDACTED,
      open: toggled.get(pathKey(path)) ?? startsOpen,
    };
  }

  function prune(field: Field): RJSFSchema {
    const $comment = pathKey(field.path);
    fields.set($comment, field);
    // rjsf picks the widget that a string's format names.
    if (field.kind !== "object" && field.kind !== "list") return { $comment, type: "string", format: field.kind };
    // A list goes as an object keyed by position: the ids are the same, and each item has its own fields.
    const steps = field.open ? shownMembers(field, input) : [];
    const properties = Object.fromEntries(steps.map((step) => [step, prune(describeMember(field, step))]));
    return { $comment, type: "object", properties };
  }

  const root = { path: [], label: "Parameters", schema: input, value: draft, current };
  const schema = prune({ ...root, kind: "object", required: true, secret: false, refers: false, open: true });
  return { schema, fields };
}
