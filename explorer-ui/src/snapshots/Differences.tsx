import { useState } from "react";
import type { Json } from "../json/json";
import { Value } from "../runs/Value";
import { Warnings } from "../runs/Warnings";
import { countOf, fieldLabel, labelOf } from "../schema/labels";
import { Pager, usePaged } from "../ui/Pager";
import type { Comparison, Difference } from "./types";

const keyOf = ({ kind, name }: Difference) => JSON.stringify([kind, name]);

/** A snapshot has a reference as `name:Support`. */
const plain = (value: Json): Json =>
  typeof value === "string" ? value.replace(/^(name|email):/, "") : (value ?? undefined);

interface Props {
  comparison: Comparison;
  names: { source: string; target: string };
  /** Absent unless the target is the org that the tab shows. */
  promotion?: { takes: (kind: string) => boolean; start: (chosen: Difference[]) => void };
}

export function Differences({ comparison: { changes, unread, onOneSide }, names, promotion }: Props) {
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const paged = usePaged(changes);
  const chosen = changes.filter((change) => ticked.has(keyOf(change)));
  const labels = {
    added: ["Only in the source", "success"],
    removed: ["Only in the target", "danger"],
    changed: ["Differs", "warning"],
  };
  // A deletion is ticked by itself or not at all.
  const usual = changes.filter(({ kind, change }) => change !== "removed" && promotion?.takes(kind));
  return (
    <section className="panel" aria-label="Differences">
      <div className="panel-bar">
        <h2 className="grow">
          {changes.length === 0 ? "No difference was found" : countOf(changes.length, "difference")}
        </h2>
        {promotion && changes.length > 0 && (
          <>
            <button type="button" onClick={() => setTicked(new Set(ticked.size > 0 ? [] : usual.map(keyOf)))}>
              {ticked.size > 0 ? "Tick none" : "Tick all but deletions"}
            </button>
            <button
              type="button"
              className="primary"
              disabled={chosen.length === 0}
              onClick={() => promotion.start(chosen)}
            >
              Promote {countOf(chosen.length, "object")}
            </button>
          </>
        )}
      </div>
      <div className="panel-body">
        <Warnings warnings={unread.map(({ kind, cause }) => `${kind} could not be compared: ${cause}`)} />
        {onOneSide.length > 0 && (
          <p className="hint">{countOf(onOneSide.length, "kind")} that only one side holds were left out.</p>
        )}
        {changes.length > 0 && (
          <p className="sides hint">
            <span>Field</span> <span>Target: {names.target}</span> <span>Source: {names.source}</span>
          </p>
        )}
        {paged.items.map((difference) => {
          const [{ kind, name, change, fields }, key] = [difference, keyOf(difference)];
          const [label, tone] = labels[change];
          const toggle = () =>
            setTicked(new Set(ticked.has(key) ? [...ticked].filter((own) => own !== key) : [...ticked, key]));
          return (
            <div key={key} className="write difference">
              <p className="wrap">
                <label className="check">
                  {promotion?.takes(kind) && <input type="checkbox" checked={ticked.has(key)} onChange={toggle} />}
                  <strong>{name || labelOf(kind)}</strong>
                </label>
                <span className="hint grow">{labelOf(kind)}</span>
                <span className={`badge ${tone}`}>{label}</span>
              </p>
              <dl>
                {fields.map(({ field, before, after }, index) => (
                  <div key={index} className="sides">
                    <dt>{fieldLabel(field.replace(/\[(name|email):.*/s, ""))}</dt>
                    <dd className="before">
                      <span className="unseen">Target: </span>
                      <Value value={plain(before)} />
                    </dd>
                    <dd className="after">
                      <span className="unseen">Source: </span>
                      <Value value={plain(after)} />
                    </dd>
                  </div>
                ))}
              </dl>
            </div>
          );
        })}
        <Pager paged={paged} />
      </div>
    </section>
  );
}
