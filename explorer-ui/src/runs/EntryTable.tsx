import { useMemo, useState } from "react";
import { withPickedNames } from "../form/picked";
import type { Json } from "../json/json";
import { fieldLabel, sentence } from "../schema/labels";
import { Pager, usePaged } from "../ui/Pager";
import { messageOf, OUTCOMES, tally } from "./outcomes";
import type { Entry, EntryOutcome, Write } from "./types";
import { Value } from "./Value";

/** A member with no values of its own is "yes" while it is there. */
const absence = (otherSide: Json) => (otherSide === "yes" ? "no" : undefined);

export function WriteView({ write, named }: { write: Write; named: boolean }) {
  const { summary, target, changes, irreversible, note } = write;
  return (
    <div className="write">
      <p className="wrap">
        {target && <strong>{withPickedNames(target)}</strong>}
        {(named || !target || changes.length === 0) && <span className={target ? "hint" : ""}>{summary}</span>}
        {irreversible && (
          <span className="badge warning" title={irreversible}>
            Cannot be undone
          </span>
        )}
      </p>
      <dl>
        {changes.map(({ field, before, after }, index) => (
          <div key={index} className="sides">
            <dt>{fieldLabel(withPickedNames(field))}</dt>
            <dd className="before">
              <span className="unseen">Before: </span>
              <Value value={before ?? absence(after)} />
            </dd>
            <dd className="after">
              <span className="unseen">After: </span>
              <Value value={after ?? absence(before)} />
            </dd>
          </div>
        ))}
      </dl>
      {note && <p className="remark">{sentence(note)}</p>}
    </div>
  );
}

interface Props {
  label: string;
  entries: Entry[];
  /** Whether each write says what kind it is, as it must where they differ. */
  named?: boolean;
  /** Leaves the outcomes out, where every entry is simply planned. */
  plain?: boolean;
  /** The outcome to show at first, in place of all. */
  first?: EntryOutcome;
  /** Other words for some outcomes. */
  labels?: Partial<Record<EntryOutcome, string>>;
}

/** What changes, before and after. It is drawn a page at a time, so any number of rows stays quick. */
export function EntryTable({ label, entries, named = true, plain = false, first, labels }: Props) {
  const nameOf = (outcome: EntryOutcome) => labels?.[outcome] ?? OUTCOMES[outcome].label;
  const [wanted, setWanted] = useState(first);
  const counts = useMemo(() => tally(entries), [entries]);
  const outcomes = (Object.keys(OUTCOMES) as EntryOutcome[]).filter((outcome) => counts[outcome] > 0);
  const only = wanted && counts[wanted] > 0 ? wanted : undefined;
  const paged = usePaged(useMemo(() => entries.filter(({ outcome }) => !only || outcome === only), [entries, only]));
  const shown = paged.items.map((entry) => ({ ...entry, message: messageOf(entry) }));
  const numbered = entries.some(({ row }) => typeof row === "number");
  function show(outcome: EntryOutcome | undefined) {
    setWanted(outcome);
    paged.turnTo(0);
  }
  if (entries.length === 0) return null;
  return (
    <div className="entries">
      {outcomes.length > 1 && (
        <div className="wrap" role="group" aria-label="Show">
          {[undefined, ...outcomes].map((outcome) => (
            <button
              key={outcome ?? ""}
              type="button"
              className="chip"
              aria-pressed={outcome === only}
              onClick={() => show(outcome)}
            >
              {outcome ? nameOf(outcome) : "All"} {(outcome ? counts[outcome] : entries.length).toLocaleString("en")}
            </button>
          ))}
        </div>
      )}
      <table aria-label={label} className="listing">
        <thead>
          <tr>
            {numbered && <th className="number">Row</th>}
            <th>
              <span className="sides">
                <span>What</span> <span>Before</span> <span>After</span>
              </span>
            </th>
            {!plain && <th className="outcome">State</th>}
          </tr>
        </thead>
        <tbody>
          {shown.map(({ row, label, outcome, message, writes }, index) => (
            <tr key={index}>
              {numbered && <th scope="row">{row}</th>}
              <td>
                {writes.length === 0 && <p>{label}</p>}
                {writes.map((write, place) => (
                  <WriteView key={place} write={write} named={named || writes.length > 1} />
                ))}
                {message && (
                  <p className={OUTCOMES[outcome].tone === "danger" ? "problem" : "remark"}>{sentence(message)}</p>
                )}
              </td>
              {!plain && (
                <td className="outcome">
                  <span className={`badge ${OUTCOMES[outcome].tone}`}>{nameOf(outcome)}</span>
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      <Pager paged={paged} />
    </div>
  );
}
