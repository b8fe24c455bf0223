/** Turns what was typed into fields into the params of a plan. */
import { asObject, numberOrText, textOf, type Json, type JsonObject } from "../json/json";
import { withValue } from "../json/path";
import type { Editor, KindCall } from "./types";

/** What is typed into a field, and its value when the typing began, by which a colleague's change is noticed. */
export interface Edit {
  text: string;
  before: Json;
}

export function inputText({ takes }: Pick<Editor, "takes">, value: Json): string {
  if (value === undefined || value === null) return "";
  return takes === "lines" && Array.isArray(value) ? value.map(textOf).join("\n") : textOf(value);
}

export function typedValue({ takes }: Pick<Editor, "takes">, text: string): Json {
  if (takes === "text") return text;
  if (takes === "lines") return text.split("\n").flatMap((line) => line.trim() || []);
  if (text.trim() === "") return null;
  if (takes === "boolean") return text === "true";
  return takes === "number" ? numberOrText(text.trim()) : text.trim();
}

/** A name or an email that was typed, and not picked, is looked up. */
function asReference(text: string): string {
  if (/^(name|email|id):|^[\w-]{32,}$/.test(text)) return text;
  return `${text.includes("@") ? "email" : "name"}:${text}`;
}

export const referenceValue = (text: string): string => asReference(text.trim());

export function bodyOf(values: [Editor, Json][], areTyped: boolean): JsonObject {
  const put = (body: Json, [editor, given]: [Editor, Json]) => {
    if (given === undefined) return body;
    const value = areTyped && editor.takes === "reference" && typeof given === "string" ? asReference(given) : given;
    return withValue(body, editor.path, editor.asObject && value !== null ? { id: value } : value);
  };
  return asObject(values.reduce(put, {}));
}

export const paramsFor = ({ params, idParam }: KindCall, id: string): JsonObject =>
  idParam ? { ...params, [idParam]: id } : params;

/** The params of one object's edit, and the fields as they were. */
export function editOf(update: KindCall, id: string, edits: [Editor, Edit][]) {
  const after = edits.map(([editor, { text }]): [Editor, Json] => [editor, typedValue(editor, text)]);
  const before = edits.map(([editor, edit]): [Editor, Json] => [editor, edit.before]);
  return { params: { ...paramsFor(update, id), body: bodyOf(after, true) }, original: bodyOf(before, false) };
}
