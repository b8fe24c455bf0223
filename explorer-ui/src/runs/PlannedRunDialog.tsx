import type { ComponentProps, ReactNode } from "react";
import { useSession } from "../api/session";
import { FailureNotice } from "../reply/FailureNotice";
import { orgName } from "../shell/org";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Dialog } from "../ui/Dialog";
import { CostHint } from "./CostHint";
import { EntryTable } from "./EntryTable";
import { RunNotices } from "./RunNotices";
import { RunProgress } from "./RunProgress";
import type { PlannedRun } from "./usePlannedRun";
import { Warnings } from "./Warnings";

interface Props {
  label: string;
  title: string;
  /** Such as "Undoing". */
  doing: string;
  state: PlannedRun;
  /** Whether the plan has anything to confirm. */
  hasWork: boolean;
  table: ComponentProps<typeof EntryTable>;
  children: ReactNode;
  onClose: () => void;
}

/** A plan, Confirm, and then its run. Closing the dialog leaves the run running. */
export function PlannedRunDialog({ label, title, doing, state, hasWork, table, children, onClose }: Props) {
  const session = useSession();
  const { planning, run, failure, ended } = state;
  const plan = !run && ended && !failure && hasWork ? planning?.plan : undefined;
  const isOutOfDate =
    ended &&
    (failure?.remedy === "planAgain" ||
      (state.entries ?? []).some(({ error, outcome }) => error?.kind === "conflict" && (run ?? outcome !== "skipped")));
  return (
    <Dialog label={label} className="wide" onClose={onClose}>
      <h2 aria-live="polite">{title}</h2>
      {plan && (
        <p>
          This changes data in <strong>{orgName(session)}</strong>.
        </p>
      )}
      {run ? <RunNotices run={run} /> : failure && <FailureNotice failure={failure} />}
      {children}
      {!run && <Warnings warnings={planning?.warnings ?? []} />}
      <EntryTable key={String(!run && ended)} {...table} />
      <div className="dialog-actions">
        {!ended && (
          <RunProgress
            doing={run ? doing : "Checking"}
            done={state.entries?.length}
            total={planning?.plan?.totals.rows}
            waiting={run ? run.status?.waiting : planning?.waiting}
            onStop={!run || run.status ? state.stop : undefined}
          />
        )}
        {plan && <CostHint cost={plan.cost} />}
        {isOutOfDate && (
          <button type="button" onClick={state.planAgain}>
            Plan again
          </button>
        )}
        <button type="button" onClick={({ detail }) => detail < 2 && onClose()}>
          {plan ? "Cancel" : "Close"}
        </button>
        {plan && <ConfirmButton plan={plan} onConfirm={state.confirm} />}
      </div>
    </Dialog>
  );
}
