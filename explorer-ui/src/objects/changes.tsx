/** Every change on an object's page goes one way: a plan, Confirm, and then the offer to undo it. */
import { createContext, useEffect, useEffectEvent, useState, type ReactNode } from "react";
import type { JsonObject } from "../json/json";
import { IrreversibleNotice } from "../runs/IrreversibleNotice";
import { plannedWrites, tally } from "../runs/outcomes";
import { PlannedRunDialog } from "../runs/PlannedRunDialog";
import { UndoButton } from "../runs/UndoButton";
import { usePlannedRun } from "../runs/usePlannedRun";
import { countOf } from "../schema/labels";
import { useProvided } from "../ui/useProvided";

export interface Change {
  /** Such as "Add a skill to Ana". */
  title: string;
  /** Where it is planned, if not at `POST /api/plans`. */
  url?: string;
  request: JsonObject;
  /** The same change from what is there now, after a colleague's edit. */
  afresh?: JsonObject;
  /** Called once all of it is done, or proves to be so already. */
  onDone?: () => void;
}

interface Done {
  title: string;
  run?: string;
}

const ChangeContext = createContext<((change: Change) => void) | null>(null);

export const useChange = () => useProvided(ChangeContext);

function ChangeDialog({
  change,
  onEnd,
  onClose,
}: {
  change: Change;
  onEnd: (done: Done, isWhole: boolean) => void;
  onClose: () => void;
}) {
  const [request, setRequest] = useState(change.request);
  const state = usePlannedRun(request, change.url);
  const { entries = [], ended, failure, run } = state;
  const counts = tally(entries);
  const writes = plannedWrites(entries);
  const isWhole = ended && !failure && counts.applied + counts.unchanged === entries.length;
  const isOver = run?.ended ?? false;
  const report = useEffectEvent(() => {
    if (counts.applied + counts.partial === 0) return;
    const title = isWhole ? `Done: ${change.title}` : `Done in part: ${change.title}`;
    onEnd({ title, run: run?.status?.canUndo ? run.status.id : undefined }, isWhole);
    if (isWhole && !run?.status?.warnings?.length) onClose();
  });
  useEffect(() => void (isOver && report()), [isOver]);

  function title() {
    if (!ended) return run ? "Sending…" : `${change.title}?`;
    if (run)
      return isWhole
        ? "Done"
        : counts.applied + counts.partial > 0
          ? "Only part of this was done"
          : "This was not done";
    if (isWhole) return "As things stand, this changes nothing";
    return counts.planned > 0 && counts.refused === 0 ? `${change.title}?` : "This cannot be done as it is";
  }
  const { afresh } = change;
  const planAgain = () => {
    setRequest(afresh ?? request);
    state.planAgain();
  };
  return (
    <PlannedRunDialog
      label="Review before sending"
      title={title()}
      doing="Sending"
      state={{ ...state, planAgain }}
      hasWork={counts.planned > 0 && counts.refused === 0}
      table={{
        label: "Changes",
        entries: entries.length === 1 ? entries.map((entry) => ({ ...entry, row: undefined })) : entries,
      }}
      onClose={onClose}
    >
      {!run && <IrreversibleNotice writes={writes} />}
      {!run && ended && writes.length > 1 && <p>{countOf(writes.length, "change")}, as one run.</p>}
    </PlannedRunDialog>
  );
}

export function Changes({ children }: { children: ReactNode }) {
  const [change, setChange] = useState<Change>();
  const [done, setDone] = useState<Done & { isUndone?: boolean }>();
  function end(outcome: Done, isWhole: boolean) {
    setDone(outcome);
    if (isWhole) change?.onDone?.();
  }
  return (
    <ChangeContext value={setChange}>
      {children}
      {done && (
        <section className="done-bar" aria-label="Last change">
          <p className="grow" role="status">
            {done.isUndone ? "The undo has run." : `${done.title}.`}
          </p>
          {done.run && (
            <UndoButton
              key={done.run}
              run={done.run}
              hidden={done.isUndone}
              onUndone={() => setDone({ ...done, isUndone: true })}
            />
          )}
          <button type="button" onClick={() => setDone(undefined)}>
            Dismiss
          </button>
        </section>
      )}
      {change && <ChangeDialog change={change} onEnd={end} onClose={() => setChange(undefined)} />}
    </ChangeContext>
  );
}
