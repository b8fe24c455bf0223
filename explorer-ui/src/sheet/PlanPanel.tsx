import { ListChecks, Play } from "lucide-react";
import { useMemo } from "react";
import { useSession } from "../api/session";
import { FailureNotice } from "../reply/FailureNotice";
import { CostHint } from "../runs/CostHint";
import { EntryTable } from "../runs/EntryTable";
import { IrreversibleNotice } from "../runs/IrreversibleNotice";
import { plannedWrites, tally } from "../runs/outcomes";
import { RemovalConsent, useRemovalConsent } from "../runs/RemovalConsent";
import { RunProgress } from "../runs/RunProgress";
import { Warnings } from "../runs/Warnings";
import { countOf, sentence } from "../schema/labels";
import { orgName } from "../shell/org";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Notice } from "../ui/Notice";
import { ReplaceConsent, StartChoice, UnknownKeysConsent } from "./Consents";
import { ProblemTable } from "./ProblemTable";
import { ReadingControl } from "./ReadingControl";
import { settingFor } from "./ReadingSelect";
import type { SheetState } from "./useSheet";

function earlierRun({ settings: { start }, planning }: SheetState): string | undefined {
  const totals = planning?.plan?.totals;
  if (start !== "afresh" || !totals) return undefined;
  if (totals.interrupted) return "A run of this sheet was interrupted.";
  return totals.repeats ? "This sheet has been applied before, and would create the same things again." : undefined;
}

function Invitation({ resumes, syncs }: { resumes: boolean; syncs: boolean }) {
  return (
    <p className="empty">
      <ListChecks />
      {resumes
        ? "To resume, choose the same file, with the same columns and values as before."
        : `Each row is one ${syncs ? "object to create or edit" : "call"}. You will see what every row changes before anything is sent.`}
    </p>
  );
}

export function PlanPanel({ sheet }: { sheet: SheetState }) {
  const session = useSession();
  const { operation, settings, planning } = sheet;
  const entries = planning?.entries;
  const [counts, writes] = useMemo(() => [tally(entries ?? []), plannedWrites(entries ?? [])] as const, [entries]);
  const earlier = earlierRun(sheet);
  const setting = settingFor(planning?.failure?.remedy);
  const { sheet: overview, plan } = planning ?? {};
  const totals = plan?.totals;
  const isReady = planning?.ended && plan !== undefined && counts.refused === 0;
  const removals = useRemovalConsent(plan);
  const needsAnswer =
    removals.isMissing || earlier !== undefined || (Boolean(totals?.replaces) && settings.replace === undefined);
  // Resuming with nothing left to send still closes the run, and gives its failures.
  const hasWork = counts.planned > 0 || (settings.start === "resume" && Boolean(totals?.interrupted));
  // The columns list shows which column is looked up, and in plainer words.
  const notes = overview?.notes.filter((note) => !note.includes("is used to look up")) ?? [];
  const rows = settings.sync
    ? countOf(counts.planned, "change")
    : `${counts.planned.toLocaleString("en")} of ${countOf(overview?.rows ?? 0, "row")}`;
  return (
    <section className="panel plan" aria-label="Plan">
      <div className="panel-bar">
        <h2 className="grow">Plan</h2>
        {planning?.ended && (
          <button type="button" onClick={() => sheet.change({})}>
            Plan again
          </button>
        )}
      </div>
      <div className="panel-body" tabIndex={0} role="group" aria-label="Rows">
        {!settings.file && <Invitation resumes={settings.start === "resume"} syncs={settings.sync !== undefined} />}
        {planning?.failure && (
          <FailureNotice
            failure={{ ...planning.failure, message: sentence(planning.failure.message) }}
            operation={operation}
          >
            {setting && <ReadingControl sheet={sheet} setting={setting} />}
          </FailureNotice>
        )}
        {overview && overview.problemCount > 0 && <ProblemTable sheet={sheet} overview={overview} />}
        {counts.refused > 0 && (
          <Notice tone="danger">
            <strong>{countOf(counts.refused, "row")} to mend before anything is sent.</strong> Then drop the file again.
          </Notice>
        )}
        {counts.failed > 0 && (
          <Notice tone="warning">{countOf(counts.failed, "row")} cannot be done. That will not stop the rest.</Notice>
        )}
        {settings.file && !settings.sync && <StartChoice sheet={sheet} earlier={earlier} />}
        <ReplaceConsent sheet={sheet} />
        <RemovalConsent {...removals} />
        <UnknownKeysConsent sheet={sheet} />
        {!totals?.replaces && <IrreversibleNotice writes={writes} />}
        <Warnings warnings={planning?.warnings ?? []} />
        {notes.length > 0 && (
          <Notice tone="info">
            {notes.map((note) => (
              <div key={note}>{sentence(note)}</div>
            ))}
          </Notice>
        )}
        <EntryTable
          // The rows that block the run may be anywhere in a long sheet.
          key={String(planning?.ended)}
          first={counts.refused > 0 && planning?.ended ? "refused" : undefined}
          label="Planned changes"
          entries={entries ?? []}
          named={operation.method === null}
        />
      </div>
      <div className="verdict">
        {settings.file && !planning?.ended && (
          <RunProgress
            doing="Checking"
            done={entries?.length}
            total={overview?.rows}
            waiting={planning?.waiting}
            onStop={sheet.stop}
          />
        )}
        {isReady && (
          <p className="grow" role="status">
            {counts.planned === 0
              ? "No row changes anything in"
              : `${rows} will ${settings.sync ? "be made" : `${overview?.hasWrites ? "change" : "read"} data`} in`}{" "}
            <strong>{orgName(session)}</strong>.
          </p>
        )}
        {isReady && hasWork && <CostHint cost={plan.cost} />}
        {isReady &&
          hasWork &&
          (overview?.hasWrites ? (
            <ConfirmButton
              plan={plan}
              destructive={operation.effect === "delete" || settings.sync?.missing === "delete"}
              disabled={needsAnswer}
              onConfirm={sheet.apply}
            />
          ) : (
            <button type="button" className="primary" onClick={sheet.apply}>
              <Play /> Run
            </button>
          ))}
      </div>
    </section>
  );
}
