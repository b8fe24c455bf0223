import { Download } from "lucide-react";
import { useEffect, useMemo, useRef, useState } from "react";
import { Link } from "wouter";
import { ExportDialog } from "../reply/export/ExportDialog";
import { FailureNotice } from "../reply/FailureNotice";
import { EntryTable } from "../runs/EntryTable";
import { tally } from "../runs/outcomes";
import { RunProgress } from "../runs/RunProgress";
import { UndoButton } from "../runs/UndoButton";
import type { Heard } from "../runs/useEntries";
import { Warnings } from "../runs/Warnings";
import { countOf } from "../schema/labels";
import { Notice } from "../ui/Notice";
import { SheetButtons } from "../ui/SheetButtons";
import { failuresIn, repliesIn, withUnreported } from "./results";
import type { SheetFacts } from "./types";
import type { SheetState } from "./useSheet";

/** Leaving stops the run, so the browser asks first. */
function useLeavingGuard(isOn: boolean) {
  useEffect(() => {
    if (!isOn) return;
    const ask = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [isOn]);
}

export function RunPanel({ sheet, run }: { sheet: SheetState; run: Heard<SheetFacts> }) {
  const { operation, overview, plan } = sheet;
  const { ended, failure, facts } = run;
  const entries = useMemo(
    () => (run.ended ? withUnreported(run.entries, plan?.entries ?? []) : run.entries),
    [run, plan],
  );
  const counts = useMemo(() => tally(entries), [entries]);
  const replies = useMemo(
    () => (ended ? repliesIn(entries, operation.paging?.items) : []),
    [ended, entries, operation],
  );
  const [exporting, setExporting] = useState(false);
  const [undone, setUndone] = useState(false);
  useLeavingGuard(!ended);
  // Confirm had the focus, and has gone.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  const failed = counts.failed + counts.refused;
  const wasRefused = failure?.kind === "refused" || counts.refused > 0;
  const canResume = ended && overview?.hasWrites && counts.unreported > 0 && !wasRefused && !undone;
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
        {ended && !canResume && (
          <button type="button" onClick={() => sheet.change({ start: "afresh" })}>
            Check again
          </button>
        )}
      </div>
      <div className="panel-body" tabIndex={0} role="group" aria-label="Rows">
        {undone && <Notice tone="info">This list is from before you undid the run.</Notice>}
        {failure && failure.kind !== "cancelled" && <FailureNotice failure={failure} operation={operation} />}
        {canResume && (
          <Notice tone="warning">
            <strong>The run stopped with no answer for {countOf(counts.unreported, "row")}.</strong> Those that were
            under way may have gone through. Resume sends none of them twice, and{" "}
            <Link href="/history">the history</Link> can undo what was done.
          </Notice>
        )}
        {counts.unknown > 0 && (
          <Notice tone="warning">
            <strong>The outcome of {countOf(counts.unknown, "row")} is unknown.</strong> Check before you send any
            again.
          </Notice>
        )}
        {ended && failed > 0 && (
          <Notice tone="danger">
            <strong>
              {countOf(failed, "row")} failed{counts.refused > 0 && " the check, so nothing was sent"}.
            </strong>{" "}
            Download the failures with their reasons, mend them, and drop that file here.
            <p className="wrap">
              <SheetButtons what="Failures" save={(format) => sheet.saveFailures(failuresIn(entries), format)} />
            </p>
          </Notice>
        )}
        <Warnings warnings={run.warnings} />
        <EntryTable label="Results" entries={entries} named={operation.method === null} />
      </div>
      <div className="verdict">
        {!ended && <RunProgress doing="Sending" heard={run} total={overview?.rows} onStop={sheet.stop} />}
        <p className={ended ? "grow" : "unseen"} role="status">
          {ended && `${counts.applied.toLocaleString("en")} of ${countOf(entries.length, "row")} done.`}
        </p>
        {facts.totals?.run && counts.applied + counts.doneEarlier + counts.unknown > 0 && (
          <UndoButton run={facts.totals.run} onUndone={() => setUndone(true)} />
        )}
        {canResume && (
          <button type="button" className="primary" onClick={() => sheet.change({ start: "resume" })}>
            Resume
          </button>
        )}
      </div>
      {exporting && <ExportDialog rows={replies} name={operation.name} onClose={() => setExporting(false)} />}
    </section>
  );
}
