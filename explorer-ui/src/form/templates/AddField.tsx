import { Plus } from "lucide-react";
import { useState } from "react";
import { textOf } from "../../json/json";
import { labelOf } from "../../schema/labels";
import { memberSchema, takesAnyKey } from "../../schema/schema";
import { useEditor, useField } from "../context";
import { addableMembers, shownMembers } from "../layout";
import { FieldChooser } from "./FieldChooser";

const MOST_SHORTCUTS = 6;

export function AddField({ caption }: { caption: string }) {
  const {
    operation: { input },
    add,
  } = useEditor();
  const field = useField();
  const [choosing, setChoosing] = useState(false);
  const isRoot = field.path.length === 0;
  const anyKey = !isRoot && takesAnyKey(field.schema);
  const candidates = addableMembers(field, input).map((name) => {
    const schema = memberSchema(field.schema, name, input);
    return { name, label: schema.title ?? labelOf(name), fallback: textOf(schema.default) };
  });
  if (candidates.length === 0 && !anyKey) return null;

  // A default can hide data, as when only active users are listed, so these are always in sight.
  const defaulted = candidates.filter(({ fallback }) => isRoot && fallback !== "");
  const shortcuts = candidates.length <= MOST_SHORTCUTS ? candidates : defaulted;
  return (
    <div className="add-field">
      <button
        type="button"
        className="add"
        aria-label={isRoot ? caption : `${caption} to ${field.label}`}
        aria-haspopup="dialog"
        onClick={() => setChoosing(true)}
      >
        <Plus /> {caption}
      </button>
      {shortcuts.map(({ name, label, fallback }) => (
        <button key={name} type="button" className="chip" onClick={() => add(field, name)}>
          {label} {fallback && <span className="hint">default {fallback}</span>}
        </button>
      ))}
      {choosing && (
        <FieldChooser
          candidates={candidates}
          acceptsKey={(name) => anyKey && !shownMembers(field, input).includes(name)}
          placeholder={anyKey ? "Type a name for the field" : "Find a field"}
          onClose={() => setChoosing(false)}
          onChoose={(name) => add(field, name)}
        />
      )}
    </div>
  );
}
