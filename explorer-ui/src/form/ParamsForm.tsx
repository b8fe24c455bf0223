// The package root also imports the Ajv validator, which the content security policy rules out.
import withTheme from "@rjsf/core/lib/withTheme.js";
import { useLayoutEffect, useState, type ReactNode } from "react";
import { useRedacted } from "../api/redacted";
import type { Operation } from "../api/types";
import { asObject, type Json, type JsonObject } from "../json/json";
import { pathKey, valueAt, withValue, type Path } from "../json/path";
import { memberSchema, typeOf } from "../schema/schema";
import { outlineOf } from "../schema/secrets";
import { EditorContext, fieldId, type Editor } from "./context";
import { without } from "./draft";
import { layOut } from "./layout";
import type { Problem } from "./problems";
import { theme } from "./theme";
import { validator } from "./validator";

const Form = withTheme(theme);
const NO_FIELDS = { type: "object", properties: {} } as const;

interface Props {
  id: string;
  operation: Operation;
  draft: JsonObject;
  current: JsonObject;
  start: JsonObject;
  problems: Problem[];
  /** Shown in place of the fields, inside the same form. */
  substitute?: ReactNode;
  onChange: (draft: JsonObject) => void;
  onSubmit: () => void;
}

function focusField(path: Path): void {
  // rjsf draws a new field one render late, though within the same task.
  queueMicrotask(() => {
    const element = document.getElementById(fieldId(path));
    const inner = element?.querySelector<HTMLElement>("input, select, textarea") ?? element?.querySelector("button");
    (inner ?? element)?.focus();
  });
}

export function ParamsForm({ id, operation, draft, current, start, problems, substitute, onChange, onSubmit }: Props) {
  const { input } = operation;
  const [toggled, setToggled] = useState<ReadonlyMap<string, boolean>>(new Map());
  const [focused, setFocused] = useState<Path>();
  useLayoutEffect(() => focused && focusField(focused), [focused]);
  const { data: hidden } = useRedacted(operation.name, outlineOf(draft, input));
  const { schema, fields } = layOut({ input, draft, current, toggled, hidden });
  const setOpen = (path: Path, open: boolean) => setToggled(new Map(toggled).set(pathKey(path), open));
  const set = (path: Path, value: Json) => onChange(asObject(withValue(draft, path, value)));

  const editor: Editor = {
    operation,
    draft,
    start,
    fields,
    problems,
    set,
    add(parent, step) {
      const path = [...parent.path, step];
      // A list is replaced whole, so it starts with what it holds now.
      const held = valueAt(current, path);
      const isList = typeOf(memberSchema(parent.schema, step, input)) === "array";
      set(path, isList ? (Array.isArray(held) && held.length > 0 ? held : [undefined]) : undefined);
      setOpen(path, true);
      setFocused(path);
    },
    remove(path) {
      onChange(without(draft, path, current));
      setFocused(path.slice(0, -1));
    },
    toggle: (field) => setOpen(field.path, !field.open),
  };

  return (
    <EditorContext value={editor}>
      <Form
        id={id}
        schema={substitute ? NO_FIELDS : schema}
        validator={validator}
        noHtml5Validate
        autoComplete="off"
        onSubmit={onSubmit}
      >
        {/* Any child at all takes the place of rjsf's own submit button. */}
        <>{substitute}</>
      </Form>
    </EditorContext>
  );
}
