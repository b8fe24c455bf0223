import { useId } from "react";
import { countOf } from "../../schema/labels";
import { useChange } from "../changes";
import { bodyOf, paramsFor, typedValue } from "../edits";
import { kindHref } from "../links";
import { titleOf } from "../shown";
import type { Kind } from "../types";
import { useDraft } from "../useDraft";
import { ValueInput } from "../ValueInput";

interface Props {
  kind: Kind;
  parents: string[];
  ids: string[];
  onClear: () => void;
}

/** Changes one field of the selected rows, or deletes them, as one plan. */
export function Selection({ kind, parents, ids, onClear }: Props) {
  const change = useChange();
  const id = useId();
  const blank = { field: "", text: "" };
  const [draft, setDraft] = useDraft(`change ${kindHref(kind.name, parents)}`, blank);
  const { update, delete: remove } = kind;
  const editable = kind.fields.filter(({ editor }) => update && editor && !editor.fixed);
  const field = editable.find((own) => own.field === draft.field);
  const rows = countOf(ids.length, "row");
  function onDone() {
    setDraft(blank);
    onClear();
  }
  function review() {
    if (!update || !field?.editor) return;
    const body = bodyOf([[field.editor, typedValue(field.editor, draft.text)]], true);
    const request = { operation: update.operation, rows: ids.map((own) => ({ ...paramsFor(update, own), body })) };
    change({ title: `Change ${titleOf(field)} in ${rows}`, request, onDone });
  }
  return (
    <form
      className="toolbar wrap selection"
      aria-label="Selected rows"
      onSubmit={(event) => {
        event.preventDefault();
        review();
      }}
    >
      <strong>{ids.length.toLocaleString("en")} selected</strong>
      {editable.length > 0 && (
        <select
          aria-label="Field to change"
          value={draft.field}
          onChange={({ target }) => setDraft({ field: target.value, text: "" })}
        >
          <option value="">Change a field…</option>
          {editable.map((own) => (
            <option key={own.field} value={own.field}>
              {titleOf(own)}
            </option>
          ))}
        </select>
      )}
      {field?.editor && (
        <>
          <span className="new-value">
            <ValueInput
              id={id}
              label="New value"
              editor={field.editor}
              text={draft.text}
              onChange={(text) => setDraft({ ...draft, text })}
            />
          </span>
          <button type="submit" className="primary">
            Review
          </button>
        </>
      )}
      <span className="grow" />
      {remove && (
        <button
          type="button"
          onClick={() =>
            change({
              title: `Delete ${rows}`,
              request: { operation: remove.operation, rows: ids.map((own) => paramsFor(remove, own)) },
              onDone,
            })
          }
        >
          Delete
        </button>
      )}
      <button type="button" onClick={onClear}>
        Select none
      </button>
    </form>
  );
}
