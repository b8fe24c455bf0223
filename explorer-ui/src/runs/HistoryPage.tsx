import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "wouter";
import { useSession } from "../api/session";
import { countOf } from "../schema/labels";
import { operationLink, sheetLink } from "../share/links";
import { orgName } from "../shell/org";
import { useTitle } from "../shell/useTitle";
import { Loading } from "../ui/Loading";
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

function Run({ run }: { run: RunSummary }) {
  const { id, operation, summary, source, rows, state, applied, unknown } = run;
  const [label, tone] = state === "finished" && applied + unknown === 0 ? ["Nothing changed", ""] : STATES[state];
  const facts = [
    startOf(run),
    source,
    rows !== null && countOf(rows, "row"),
    `${countOf(applied, "change")} made`,
    unknown > 0 && `${unknown} of unknown outcome`,
  ];
  return (
    <li>
      <span className="grow stack" id={id}>
        <Link href={rows === null ? operationLink(operation) : sheetLink(operation)}>{summary}</Link>
        <span className="hint">{facts.filter(Boolean).join(" · ")}</span>
      </span>
      <span className={`badge ${tone}`}>{label}</span>
      {state === "interrupted" && rows !== null && (
        <Link href={`${sheetLink(operation)}?resume`} className="button" aria-describedby={id}>
          Resume
        </Link>
      )}
      {/* Hidden and not removed, so that its dialog stays open to show the outcome. */}
      <UndoButton
        run={id}
        describedBy={id}
        hidden={state === "running" || state === "undone" || applied + unknown === 0}
      />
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
        <p className="hint">The changes made to {orgName(session)}, newest first. Undo asks before it acts.</p>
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
