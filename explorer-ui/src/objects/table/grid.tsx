/** Editing for a table whose columns its parent defines, such as a data table's rows. */
import { useMutation } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useId, useState } from "react";
import { failureOf } from "../../api/client";
import { parseJson } from "../../json/json";
import { valueAt } from "../../json/path";
import { countOf } from "../../schema/labels";
import { DropZone } from "../../sheet/DropZone";
import { ReadingSelect, settingFor } from "../../sheet/ReadingSelect";
import { sheetText } from "../../sheet/text";
import { Dialog } from "../../ui/Dialog";
import { Notice } from "../../ui/Notice";
import { useChange } from "../changes";
import { bodyOf, editOf, inputText, typedValue, type Edit } from "../edits";
import { kindHref } from "../links";
import { titleOf } from "../shown";
import type { Editor, Field, Kind, KindCall, Row } from "../types";
import { useDraft } from "../useDraft";
import { ValueInput } from "../ValueInput";

interface CellEdit extends Edit {
  id: string;
  field: string;
}

export function useGrid(kind: Kind, parents: string[]) {
  const place = kindHref(kind.name, parents);
  const [edits, setEdits] = useDraft<CellEdit[]>(`cells ${place}`, []);
  return { place, edits, setEdits };
}

type Grid = ReturnType<typeof useGrid>;

export function GridCell({ row, column, grid: { edits, setEdits } }: { row: Row; column: Field; grid: Grid }) {
  const inputId = useId();
  const [{ id }, { field, editor }] = [row, column];
  if (!editor || id === null) return null;
  const edit = edits.find((own) => own.id === id && own.field === field);
  const before = edit ? edit.before : valueAt(parseJson(row.item), editor.path);
  function type(text: string) {
    const others = edits.filter((own) => own !== edit);
    setEdits(
      editor && id !== null && text !== inputText(editor, before) ? [...others, { id, field, text, before }] : others,
    );
  }
  return (
    <span className="grid-cell" data-edited={edit !== undefined}>
      <ValueInput
        id={inputId}
        label={`${titleOf(column)} of ${id}`}
        editor={editor}
        text={edit?.text ?? inputText(editor, before)}
        onChange={type}
      />
    </span>
  );
}

function NewRow({
  kind,
  create,
  place,
  onClose,
}: {
  kind: Kind;
  create: KindCall;
  place: string;
  onClose: () => void;
}) {
  const [change, id] = [useChange(), useId()];
  const [texts, setTexts] = useDraft<Record<string, string | undefined>>(`new row ${place}`, {});
  function review() {
    // A blank cell gets its column's default.
    const values = kind.fields.flatMap(({ field, editor }) => {
      const text = texts[field];
      return editor && text ? [[editor, typedValue(editor, text)] as [Editor, string]] : [];
    });
    const request = { operation: create.operation, params: { ...create.params, body: bodyOf(values, true) } };
    change({
      title: "Add a row",
      request,
      onDone: () => {
        setTexts({});
        onClose();
      },
    });
  }
  return (
    <Dialog label="Add a row" onClose={onClose}>
      <h2>Add a row</h2>
      <form
        className="new-row"
        onSubmit={(event) => {
          event.preventDefault();
          review();
        }}
      >
        {kind.fields.map((column, index) => (
          <div key={column.field} className="field">
            <label htmlFor={`${id}${index}`}>{titleOf(column)}</label>
            <ValueInput
              id={`${id}${index}`}
              label={titleOf(column)}
              editor={column.editor ?? { takes: "text" }}
              text={texts[column.field] ?? ""}
              onChange={(text) => setTexts({ ...texts, [column.field]: text })}
            />
          </div>
        ))}
        <div className="dialog-actions">
          <button type="button" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" className="primary">
            Review
          </button>
        </div>
      </form>
    </Dialog>
  );
}

function SheetImport({ task: { operation, params, textParam } }: { task: NonNullable<Kind["import"]> }) {
  const change = useChange();
  const reading = useMutation({
    mutationFn: sheetText,
    onSuccess: ({ text }, { file }) =>
      change({ title: `Import ${file.name}`, request: { operation, params: { ...params, [textParam]: text } } }),
  });
  const { error, variables: last } = reading;
  const setting = settingFor(error ? failureOf(error).remedy : undefined);
  return (
    <div className="grow sheet-import">
      <DropZone
        file={undefined}
        disabled={reading.isPending}
        onChoose={(file) => reading.mutate({ file, choices: {} })}
      />
      {error && <Notice tone="danger">{error.message}</Notice>}
      {last && setting && (
        <ReadingSelect
          setting={setting}
          reading={last.choices}
          onChange={(choices) => reading.mutate({ ...last, choices })}
        />
      )}
    </div>
  );
}

export function GridActions({ kind, grid: { place, edits, setEdits } }: { kind: Kind; grid: Grid }) {
  const change = useChange();
  const [adding, setAdding] = useState(false);
  const { update, create } = kind;
  function review(call: KindCall) {
    const rows = [...new Set(edits.map(({ id }) => id))].map((id) => {
      const own = kind.fields.flatMap(({ field, editor }) =>
        edits.flatMap((edit): [Editor, Edit][] =>
          editor && edit.id === id && edit.field === field ? [[editor, edit]] : [],
        ),
      );
      return editOf(call, id, own);
    });
    const afresh = { operation: call.operation, rows: rows.map(({ params }) => params) };
    const request = { ...afresh, originals: rows.map(({ original }) => original) };
    change({ title: `Change ${countOf(edits.length, "cell")}`, request, afresh, onDone: () => setEdits([]) });
  }
  return (
    <div className="toolbar wrap">
      {kind.import && <SheetImport task={kind.import} />}
      {create && (
        <button type="button" onClick={() => setAdding(true)}>
          <Plus /> Add a row
        </button>
      )}
      {update && edits.length > 0 && (
        <>
          <button type="button" onClick={() => setEdits([])}>
            Discard
          </button>
          <button type="button" className="primary" onClick={() => review(update)}>
            Review {countOf(edits.length, "edit")}
          </button>
        </>
      )}
      {adding && create && <NewRow kind={kind} create={create} place={place} onClose={() => setAdding(false)} />}
    </div>
  );
}
