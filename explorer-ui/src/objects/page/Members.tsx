/** A part's list, with the controls to add, change and remove its members. */
import { useMutation } from "@tanstack/react-query";
import { Pencil, Plus, X } from "lucide-react";
import { useId, useState } from "react";
import { exchange } from "../../api/client";
import type { JsonObject } from "../../json/json";
import { labelOf } from "../../schema/labels";
import { Notice } from "../../ui/Notice";
import { Pager, usePaged } from "../../ui/Pager";
import { useChange } from "../changes";
import { inputText, referenceValue, typedValue } from "../edits";
import { nounOf } from "../links";
import { useName } from "../names";
import { shownText, titleOf } from "../shown";
import { ShownValue } from "../ShownValue";
import type { Field, Part, PartRow } from "../types";
import { useDraft } from "../useDraft";
import { ValueInput } from "../ValueInput";

/** A longer list gets a filter. */
const SHORT_LIST = 10;

type Texts = Record<string, string | undefined>;

/** The member that is being added, or the one whose `key` is given. */
interface Draft {
  key?: Record<string, string>;
  texts: Texts;
}

interface MemberChange {
  title: string;
  member: JsonObject;
}

function RowActions({
  row,
  part,
  onEdit,
  onRemove,
}: {
  row: PartRow;
  part: Part;
  onEdit: () => void;
  onRemove: (name: string) => void;
}) {
  const [first] = row.links;
  const linked = typeof first === "object" && "kind" in first ? first : undefined;
  const name =
    useName(linked?.kind ?? "", linked?.id ?? "", linked ? linked.name : shownText(first) || "this") ?? "this";
  if (row.through)
    return (
      <span className="hint">
        Through <ShownValue value={row.through} />
      </span>
    );
  return (
    <>
      {part.values.some(({ canSet }) => canSet) && (
        <button type="button" className="icon small" aria-label={`Edit ${name}`} onClick={onEdit}>
          <Pencil />
        </button>
      )}
      {part.canRemove && (
        <button type="button" className="icon small" aria-label={`Remove ${name}`} onClick={() => onRemove(name)}>
          <X />
        </button>
      )}
    </>
  );
}

interface Props {
  part: Part;
  fields: Field[];
  rows: PartRow[];
  /** Where the server turns a member's change into a call. */
  callUrl: string;
}

export function Members({ part, fields, rows, callUrl }: Props) {
  const [change, id] = [useChange(), useId()];
  const [draft, setDraft] = useDraft<Draft | null>(callUrl, null);
  const [filter, setFilter] = useState("");
  const [isFresh, setIsFresh] = useState(false);
  const wanted = filter.trim().toLowerCase();
  const text = ({ links, cells }: PartRow) =>
    [...links, ...Object.values(cells)].map(shownText).join(" ").toLowerCase();
  const paged = usePaged(wanted ? rows.filter((row) => text(row).includes(wanted)) : rows);
  const noun = nounOf(part.noun ?? "member");
  const planning = useMutation({
    mutationFn: ({ member }: MemberChange) => exchange<JsonObject>("POST", callUrl, member),
    onSuccess: (request, { title }) => change({ title, request, onDone: () => setDraft(null) }),
  });
  const edited = draft?.key && rows.find((row) => JSON.stringify(row.key) === JSON.stringify(draft.key));
  const pickers = draft?.key ? [] : (part.pickers ?? []);
  const values = part.values.filter(({ isNeeded, canSet }) => (draft?.key ? canSet : isNeeded));
  function begin(next: Draft) {
    setIsFresh(true);
    setDraft(next);
  }
  function review({ key, texts }: Draft) {
    const typed = Object.fromEntries(values.map((own) => [own.field, typedValue(own, texts[own.field] ?? "")]));
    const picked = Object.fromEntries(pickers.map(({ field }) => [field, referenceValue(texts[field] ?? "")]));
    const member = key
      ? { key, before: edited?.values, after: { ...edited?.values, ...typed } }
      : { key: picked, after: typed };
    planning.mutate({ title: `${key ? "Change" : "Add"} the ${noun}`, member });
  }
  const inputs = [
    ...pickers.map(({ field, kind, source }) => ({
      field,
      label: labelOf(kind),
      editor: { takes: "reference" as const, source },
    })),
    ...values.map((own) => ({ field: own.field, label: labelOf(own.field), editor: own })),
  ];
  const canChange = part.canRemove || part.values.length > 0;
  return (
    <>
      {rows.length > SHORT_LIST && (
        <input
          type="search"
          aria-label={`Filter ${part.name}`}
          placeholder={`Filter ${rows.length.toLocaleString("en")} rows`}
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
        />
      )}
      {rows.length === 0 && <p className="hint">None.</p>}
      <ul className="members">
        {paged.items.map((row, index) => (
          <li key={index}>
            <span className="grow wrap">
              {row.links.map((link, place) => (
                <span key={place} className={place > 0 ? "hint" : undefined}>
                  {place > 0 && "in "}
                  <ShownValue value={link} />
                </span>
              ))}
              {fields.map(
                (own) =>
                  row.cells[own.field] !== undefined && (
                    <span key={own.field} className="member-value">
                      <span className="hint">{titleOf(own)}</span> <ShownValue value={row.cells[own.field]} inLine />
                    </span>
                  ),
              )}
            </span>
            {canChange && row.key && (
              <RowActions
                row={row}
                part={part}
                onEdit={() =>
                  begin({
                    key: row.key,
                    texts: Object.fromEntries(
                      part.values.map((own) => [own.field, inputText(own, row.values?.[own.field])]),
                    ),
                  })
                }
                onRemove={(name) =>
                  planning.mutate({ title: `Remove ${name}`, member: { key: row.key, before: row.values } })
                }
              />
            )}
          </li>
        ))}
      </ul>
      <Pager paged={paged} />
      {planning.error && <Notice tone="danger">{planning.error.message}</Notice>}
      {draft ? (
        <form
          className="member-form"
          aria-label={`${draft.key ? "Change" : "Add"} ${noun}`}
          onSubmit={(event) => {
            event.preventDefault();
            review(draft);
          }}
        >
          {edited && <ShownValue value={edited.links[0]} />}
          {inputs.map(({ field, label, editor }, index) => (
            <div key={field} className="field">
              <label htmlFor={`${id}${index}`}>{label}</label>
              <ValueInput
                id={`${id}${index}`}
                label={label}
                editor={editor}
                text={draft.texts[field] ?? ""}
                autoFocus={isFresh && index === 0}
                onChange={(typed) => setDraft({ ...draft, texts: { ...draft.texts, [field]: typed } })}
              />
            </div>
          ))}
          <p className="wrap edit-actions">
            <button type="button" onClick={() => setDraft(null)}>
              Discard
            </button>
            <button
              type="submit"
              className="primary"
              disabled={inputs.some(({ field }) => !draft.texts[field]?.trim())}
            >
              Review
            </button>
          </p>
        </form>
      ) : (
        part.pickers && (
          <p>
            <button type="button" className="link" onClick={() => begin({ texts: {} })}>
              <Plus /> Add {noun}
            </button>
          </p>
        )
      )}
    </>
  );
}
