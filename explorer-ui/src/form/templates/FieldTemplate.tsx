import type { FieldTemplateProps } from "@rjsf/utils";
import { FieldContext, useEditor } from "../context";
import { FieldActions } from "./FieldActions";
import { FieldNotes } from "./FieldNotes";

export function FieldTemplate({ id, schema, children }: FieldTemplateProps) {
  const field = useEditor().fields.get(schema.$comment ?? "");
  // rjsf draws its former schema once more before it adopts a new one.
  if (!field) return null;
  if (field.kind === "object" || field.kind === "list") return <FieldContext value={field}>{children}</FieldContext>;
  return (
    <FieldContext value={field}>
      <div className="field">
        <div className="field-head">
          <label htmlFor={id}>{field.label}</label>
          {field.required && <span className="hint">required</span>}
        </div>
        {children}
        <FieldActions />
        <FieldNotes />
      </div>
    </FieldContext>
  );
}
