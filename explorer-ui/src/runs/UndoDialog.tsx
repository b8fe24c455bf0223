import { useEffect, useEffectEvent, useMemo, useState } from "react";
import { countOf } from "../schema/labels";
import { Notice } from "../ui/Notice";
import { tally } from "./outcomes";
import { PlannedRunDialog } from "./PlannedRunDialog";
import type { Entry } from "./types";
import { usePlannedRun } from "./usePlannedRun";

interface Props {
  run: string;
  onUndone?: () => void;
  onClose: () => void;
}

const LABELS = { applied: "Undone", unchanged: "Already back" };

/** By the rows of the run's own sheet, if it had several. */
function inTheRunsTerms(entries: Entry[]): Entry[] {
  const hasRows = new Set(entries.map(({ undoes }) => undoes?.row)).size > 1;
  const described = entries.map((entry) => {
    const { row, summary, target } = entry.undoes ?? {};
    return {
      ...entry,
      row: hasRows ? (row ?? undefined) : undefined,
      label: [target, summary].filter(Boolean).join(": "),
    };
  });
  return described.toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0));
}

export function UndoDialog({ run, onUndone, onClose }: Props) {
  const [overwrite, setOverwrite] = useState(false);
  const state = usePlannedRun({ undo: run, overwrite });
  const { entries, failure, ended } = state;
  const inRowOrder = useMemo(() => inTheRunsTerms(entries ?? []), [entries]);
  const counts = useMemo(() => tally(inRowOrder), [inRowOrder]);
  const isPlan = !state.run;
  // Part of a write that cannot be wholly undone may still go back.
  const inPart = inRowOrder.filter(({ outcome, writes }) => outcome === "irreversible" && writes.length > 0);
  const count = (isPlan ? counts.planned : counts.applied) + inPart.length;
  const hasUndone = !isPlan && count > 0;
  const report = useEffectEvent(() => onUndone?.());
  useEffect(() => void (hasUndone && report()), [hasUndone]);

  const isCut = !isPlan && ended && inRowOrder.length < (state.planning?.entries.length ?? 0);
  function title() {
    if (!ended) return isPlan ? "Undo this run?" : "Undoing…";
    if (failure || isCut) return isPlan ? "This run cannot be undone now" : "The undo did not finish";
    if (count === 0) return isPlan ? "There is nothing to undo" : "Nothing was undone";
    return isPlan ? `Undo ${countOf(count, "change")}?` : `Undid ${countOf(count, "change")}`;
  }
  const offersOverwrite = isPlan && (overwrite || inRowOrder.some(({ error }) => error?.remedy === "overwrite"));
  return (
    <PlannedRunDialog
      label="Undo"
      title={title()}
      doing="Undoing"
      state={state}
      hasWork={count > 0}
      table={{ label: "Changes to undo", entries: inRowOrder, labels: LABELS }}
      onClose={onClose}
    >
      {isCut && <p>Undo the run again to go on from where this stopped.</p>}
      {counts.failed > 0 && <Notice tone="danger">Undoing fails for {countOf(counts.failed, "change")}.</Notice>}
      {(counts.skipped > 0 || offersOverwrite) && (
        <Notice tone="warning">
          {counts.skipped > 0 && (
            <p>
              <strong>Skipped: {countOf(counts.skipped, "change")}.</strong> What has changed since the run is left
              alone.
            </p>
          )}
          {overwrite && isPlan && (
            <p>
              <strong>Changes made since the run will be lost.</strong> They are listed under Before.
            </p>
          )}
          {offersOverwrite && (
            <label className="check">
              <input type="checkbox" checked={overwrite} onChange={({ target }) => setOverwrite(target.checked)} />
              Overwrite what has changed since
            </label>
          )}
        </Notice>
      )}
      {counts.irreversible > 0 && (
        <Notice tone="warning">{countOf(counts.irreversible, "change")} cannot be undone, or not wholly.</Notice>
      )}
    </PlannedRunDialog>
  );
}
