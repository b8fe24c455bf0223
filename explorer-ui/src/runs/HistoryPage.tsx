import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "wouter";
import { useSession } from "../api/session";
import { countOf } from "../schema/labels";
import { operationLink, sheetLink } from "../share/links";
import { orgName } from "../shell/org";
import { useTitle } from "../shell/useTitle";
import { Loading } from "../ui/Loading";
import { stopRun } from "./follow";
import { ResumeDialog } from "./ResumeDialog";
import { RunProgress } from "./RunProgress";
import { runsQuery, startOf } from "./runs";
import type { RunSummary } from "./types";
import { UndoButton } from "./UndoButton";
import { Warnings } from "./Warnings";

const STEP = 50;
const STATES: Record<RunSummary["state"], [label: string, tone: string]> = {
  running: ["Running", "info"],
  interrupted: ["Interrupted", "warning"],
  finished: ["Finished", "success"],
  partlyUndone: ["Partly undone", "warning"],
  undone: ["Undone", ""],
};

export function Run({ run, by }: { run: RunSummary; by?: string }) {
  const { key: org } = useSession();
  const [resuming, setResuming] = useState(false);
  const { id, operation, summary, source, rowCount, state, applied, unknown } = run;
  const [label, tone] = state === "finished" && applied + unknown === 0 ? ["Nothing changed", ""] : STATES[state];
  const facts = [
    by,
    startOf(run),
    source,
    rowCount && (source !== null || rowCount > 1) && countOf(rowCount, "row"),
    `${countOf(applied, "change")} made`,
    unknown > 0 && state !== "running" && `${unknown} of unknown outcome`,
  ];
  return (
    <li>
      <span className="grow stack" id={id}>
        <Link href={source === null ? operationLink(operation) : sheetLink(operation)}>{summary}</Link>
        <span className="hint">{facts.filter(Boolean).join(" · ")}</span>
      </span>
      {run.canStop && (
        <RunProgress
          doing={run.isUndo ? "Undoing" : "Sending"}
          done={run.done}
          total={rowCount}
          waiting={run.waiting}
          onStop={() => void stopRun(id, org)}
        />
      )}
      <span className={`badge ${tone}`}>{label}</span>
      {run.canResume && (
        <button type="button" aria-describedby={id} onClick={() => setResuming(true)}>
          Resume
        </button>
      )}
      {resuming && <ResumeDialog run={run} onClose={() => setResuming(false)} />}
      {/* Hidden and not removed, so that its dialog stays open to show the outcome. */}
      <UndoButton run={id} describedBy={id} hidden={!run.canUndo} />
    </li>
  );
}

export function HistoryPage() {
  const session = useSession();
  const [limit, setLimit] = useState(STEP);
  const { data } = useQuery({
    ...runsQuery(limit),
    placeholderData: keepPreviousData,
    throwOnError: (_, { state }) => !state.data,
  });
  useTitle("History");
  if (!data) return <Loading />;
  return (
    <div className="page">
      <div>
        <h1>History</h1>
        <p className="hint">
          The changes made to {orgName(session)}, newest first. Resume and Undo ask before they act.
        </p>
      </div>
      <Warnings warnings={data.problems} />
      <section className="panel" aria-label="Runs">
        {data.runs.length === 0 && <p className="empty">Nothing has been changed yet.</p>}
        <ul className="runs">
          {data.runs.map((run) => (
            <Run key={run.id} run={run} />
          ))}
        </ul>
      </section>
      {data.more && (
        <p>
          <button type="button" onClick={() => setLimit(limit + STEP)}>
            Show older runs
          </button>
        </p>
      )}
    </div>
  );
}
