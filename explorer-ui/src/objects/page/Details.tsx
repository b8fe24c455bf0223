import { Pencil } from "lucide-react";
import { useId, useState } from "react";
import { Link } from "wouter";
import { operationLink } from "../../share/links";
import { useChange } from "../changes";
import { editOf, inputText, paramsFor, type Edit } from "../edits";
import { nounOf, objectHref } from "../links";
import { titleOf } from "../shown";
import { ShownValue } from "../ShownValue";
import type { Editor, ShownObject } from "../types";
import { useDraft } from "../useDraft";
import { ValueInput } from "../ValueInput";

/** A kind that features fewer than this also shows whatever else is set. */
const FEWEST_FEATURED = 4;

/** An object's own fields, each edited in its place. */
export function Details({ object: { kind, id, parents, name, cells, values, isLocked } }: { object: ShownObject }) {
  const [change, prefix] = [useChange(), useId()];
  const [edits, setEdits] = useDraft<Record<string, Edit | undefined>>(
    objectHref({ kind: kind.name, id, parents }),
    {},
  );
  const [showsAll, setShowsAll] = useState(false);
  const [focused, setFocused] = useState<string>();
  const update = isLocked ? null : kind.update;
  const showsWhatIsSet = kind.fields.filter(({ featured }) => featured).length < FEWEST_FEATURED;
  const fields = kind.fields.filter(({ field, featured, editor }) => {
    const cell = cells[field];
    const isSet = cell !== undefined;
    const isPlain = isSet && !(typeof cell === "object" && "fields" in cell);
    return edits[field] ?? ((featured || showsAll || (showsWhatIsSet && isPlain)) && (isSet || (update && editor)));
  });
  const typed = kind.fields.flatMap(({ field, editor }): [Editor, Edit][] => {
    const edit = edits[field];
    return editor && edit ? [[editor, edit]] : [];
  });
  function review() {
    if (!update) return;
    // A picker starts empty, and one that is left so changes nothing.
    const changed = typed.filter(
      ([editor, { text, before }]) => text !== inputText(editor, before) && (text || editor.takes !== "reference"),
    );
    if (changed.length === 0) return setEdits({});
    const { params, original } = editOf(update, id, changed);
    const afresh = { operation: update.operation, params };
    const title = `Change ${name ?? `the ${nounOf(kind.name)}`}`;
    change({ title, request: { ...afresh, original }, afresh, onDone: () => setEdits({}) });
  }
  return (
    <form
      className="panel part"
      aria-label="Details"
      onSubmit={(event) => {
        event.preventDefault();
        review();
      }}
    >
      <h2>Details</h2>
      <div className="part-body">
        <dl className="object-fields">
          {fields.map((own, index) => {
            const [{ field, editor }, title, edit] = [own, titleOf(own), edits[own.field]];
            const type = (text: string) =>
              setEdits({ ...edits, [field]: { text, before: edit ? edit.before : values[field] } });
            return (
              <div key={field}>
                <dt>{title}</dt>
                <dd>
                  <div className="grow">
                    {editor && edit ? (
                      <ValueInput
                        id={`${prefix}${index}`}
                        label={title}
                        editor={editor}
                        text={edit.text}
                        autoFocus={focused === field}
                        onChange={type}
                      />
                    ) : cells[field] === undefined ? (
                      <span className="hint">Not set</span>
                    ) : (
                      <ShownValue value={cells[field]} />
                    )}
                  </div>
                  {update && editor && !editor.fixed && !edit && (
                    <button
                      type="button"
                      className="icon small"
                      aria-label={`Edit ${title}`}
                      onClick={() => {
                        setFocused(field);
                        type(editor.takes === "reference" ? "" : inputText(editor, values[field]));
                      }}
                    >
                      <Pencil />
                    </button>
                  )}
                </dd>
              </div>
            );
          })}
        </dl>
        <p className="wrap">
          <button type="button" className="link" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? "Show fewer fields" : "Show all fields"}{" "}
          </button>
          <span className="grow" />
          {update && <Link href={operationLink(update.operation, paramsFor(update, id))}>Edit in the full form</Link>}
        </p>
        {typed.length > 0 && (
          <p className="wrap edit-actions">
            <button type="button" onClick={() => setEdits({})}>
              Discard
            </button>
            <button type="submit" className="primary">
              Review
            </button>
          </p>
        )}
      </div>
    </form>
  );
}
