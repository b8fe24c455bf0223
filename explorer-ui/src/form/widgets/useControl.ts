import type { ChangeEvent } from "react";
import { isContainer, numberOrText, textOf } from "../../json/json";
import { pathKey } from "../../json/path";
import { typeOf } from "../../schema/schema";
import { fieldId, useEditor, useField } from "../context";
import type { Field } from "../layout";

function hintFor({ current, schema, secret }: Field): string | undefined {
  if (current !== undefined && !isContainer(current) && !secret) return `Now: ${textOf(current)}`;
  return schema.default === undefined ? undefined : `Default: ${textOf(schema.default)}`;
}

/** What every control shares: its id, its ARIA links, its hint, and that no text means no value. */
export function useControl() {
  const { set, problems } = useEditor();
  const field = useField();
  const id = fieldId(field.path);
  const numeric = ["integer", "number"].includes(typeOf(field.schema) ?? "");
  const setText = (text: string) =>
    set(field.path, text === "" ? undefined : numeric ? numberOrText(text.trim()) : text);
  const control = {
    id,
    value: field.value === null ? "" : textOf(field.value),
    placeholder: hintFor(field),
    "aria-required": field.required,
    "aria-invalid": problems.some(({ path }) => pathKey(path) === pathKey(field.path)),
    "aria-describedby": `${id}__notes`,
    onChange: (event: ChangeEvent<HTMLElement & { value: string }>) => setText(event.target.value),
  };
  return { field, control, numeric, setText };
}
