import type { ObjectFieldTemplateProps } from "@rjsf/utils";
import { ChevronRight, Plus } from "lucide-react";
import { Fragment } from "react";
import { membersOf } from "../../json/json";
import { nameOf } from "../../json/names";
import { countOf } from "../../schema/labels";
import { fieldId, useEditor, useField } from "../context";
import { shownMembers } from "../layout";
import { AddField } from "./AddField";
import { FieldActions } from "./FieldActions";
import { FieldNotes } from "./FieldNotes";

type Members = ObjectFieldTemplateProps["properties"];

const draw = (members: Members) => members.map(({ name, content }) => <Fragment key={name}>{content}</Fragment>);

export function ObjectFieldTemplate({ properties }: ObjectFieldTemplateProps) {
  return useField().path.length === 0 ? <Parameters members={properties} /> : <Group members={properties} />;
}

function Parameters({ members }: { members: Members }) {
  const { schema } = useField();
  const body = members.filter(({ name }) => name === "body");
  if (members.length === 0 && Object.keys(schema.properties ?? {}).length === 0) {
    return <p className="hint">This operation needs no input.</p>;
  }
  return (
    <div id="root" className="members">
      {draw(members.filter(({ name }) => name !== "body"))}
      <AddField caption={body.length > 0 ? "Add option" : "Add field"} />
      {draw(body)}
    </div>
  );
}

function Group({ members }: { members: Members }) {
  const { operation, add, toggle } = useEditor();
  const field = useField();
  const isList = field.kind === "list";
  const size = membersOf(field.value).length;
  const shown = shownMembers(field, operation.input);
  const unseen = membersOf(field.value).filter(([step, value]) => value !== undefined && !shown.includes(step)).length;
  const gist = (field.secret ? undefined : nameOf(field.value)) ?? countOf(size, isList ? "item" : "field");
  return (
    <div id={fieldId(field.path)} role="group" aria-label={field.label} className="field group">
      <div className="field-head">
        <button type="button" className="disclosure" aria-expanded={field.open} onClick={() => toggle(field)}>
          <ChevronRight />
          {field.label}
        </button>
        <span className="hint">{field.open ? field.required && "required" : gist}</span>
      </div>
      <FieldActions />
      <FieldNotes />
      {field.open && (
        <div className="members">
          {draw(members)}
          {isList ? (
            <button
              type="button"
              className="add"
              aria-label={`Add item to ${field.label}`}
              onClick={() => add(field, size)}
            >
              <Plus /> Add item
            </button>
          ) : (
            <AddField caption="Add field" />
          )}
          {unseen > 0 && (
            <p className="hint">Also sent: {countOf(unseen, "read-only or unlisted field")}. See the JSON tab.</p>
          )}
        </div>
      )}
    </div>
  );
}
