import { Download } from "lucide-react";
import { useEffect, useMemo, useRef, useState } from "react";
import { ExportDialog } from "../reply/export/ExportDialog";
import { EntryTable } from "../runs/EntryTable";
import type { Followed } from "../runs/follow";
import { tally } from "../runs/outcomes";
import { RunNotices } from "../runs/RunNotices";
import { RunProgress } from "../runs/RunProgress";
import { UndoButton } from "../runs/UndoButton";
import { Warnings } from "../runs/Warnings";
import { countOf } from "../schema/labels";
import { Notice } from "../ui/Notice";
import { SheetButtons } from "../ui/SheetButtons";
import { failuresIn, repliesIn, resultsOf } from "./results";
import type { SheetState } from "./useSheet";

export function RunPanel({ sheet, run }: { sheet: SheetState; run: Followed }) {
  const { operation, overview, planning } = sheet;
  const { ended, failure, status } = run;
  const entries = useMemo(
    // A run that the page has lost touch with may have reached the other rows.
    () => resultsOf(run.entries, planning?.entries ?? [], run.ended && !run.failure),
    [run, planning],
  );
  const counts = useMemo(() => tally(entries), [entries]);
  const replies = useMemo(
    () => (ended ? repliesIn(entries, operation.paging?.items) : []),
    [ended, entries, operation],
  );
  const [exporting, setExporting] = useState(false);
  const [undone, setUndone] = useState(false);
  // Confirm had the focus, and has gone.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  const failed = counts.failed + counts.refused;
  const left = counts.unreported + counts.partial;
  // A sync that is planned again sends only what is left.
  const canResume = ended && !sheet.settings.sync && status?.canResume && !undone;
  return (
    <section className="panel plan" aria-label="Run">
      <div className="panel-bar">
        <h2 className="grow" ref={heading} tabIndex={-1}>
          Run
        </h2>
        {replies.length > 0 && (
          <button type="button" onClick={() => setExporting(true)}>
            <Download /> Download replies
          </button>
        )}
        {ended && (
          <button type="button" onClick={() => sheet.change({ start: "afresh" })}>
            Plan again
          </button>
        )}
      </div>
      <div className="panel-body" tabIndex={0} role="group" aria-label="Rows">
        {undone && <Notice tone="info">This list is from before you undid the run.</Notice>}
        <RunNotices run={run} />
        {canResume && left > 0 && (
          <Notice tone="warning">
            <strong>The run ended with {countOf(left, "row")} left to do.</strong> Resume sends nothing twice.
          </Notice>
        )}
        {ended && failed > 0 && !sheet.settings.sync && (
          <Notice tone="danger">
            <strong>{countOf(failed, "row")} failed.</strong> Download the failures with their reasons, mend them, and
            drop that file here.
            <p className="wrap">
              <SheetButtons what="Failures" save={(format) => sheet.saveFailures(failuresIn(entries), format)} />
            </p>
          </Notice>
        )}
        <Warnings warnings={planning?.warnings ?? []} />
        <EntryTable label="Results" entries={entries} named={operation.method === null} />
      </div>
      <div className="verdict">
        {!ended && (
          <RunProgress
            doing="Sending"
            done={entries.length}
            total={overview?.rows}
            waiting={status?.waiting}
            onStop={status && sheet.stop}
          />
        )}
        <p className={ended ? "grow" : "unseen"} role="status">
          {ended && !failure && `${counts.applied.toLocaleString("en")} of ${countOf(entries.length, "row")} done.`}
        </p>
        {status?.canUndo && <UndoButton run={status.id} onUndone={() => setUndone(true)} />}
        {canResume && (
          <button type="button" className="primary" onClick={() => sheet.change({ start: "resume" })}>
            Resume
          </button>
        )}
      </div>
      {exporting && (
        <ExportDialog
          rows={replies}
          name={operation.name}
          incomplete={failure || failed + left > 0 ? "Some rows have no reply." : undefined}
          onClose={() => setExporting(false)}
        />
      )}
    </section>
  );
}
