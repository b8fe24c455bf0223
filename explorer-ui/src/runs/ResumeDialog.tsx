import { useMemo, useState } from "react";
import { Link } from "wouter";
import { countOf, fieldLabel } from "../schema/labels";
import { sheetLink } from "../share/links";
import { Notice } from "../ui/Notice";
import { tally } from "./outcomes";
import { PlannedRunDialog } from "./PlannedRunDialog";
import type { RunSummary } from "./types";
import { usePlannedRun } from "./usePlannedRun";

type Secrets = Record<string, string>;

function SecretFields({ names, onGive }: { names: string[]; onGive: (secrets: Secrets) => void }) {
  const [typed, setTyped] = useState<Secrets>({});
  return (
    <>
      {names.map((name) => (
        <label key={name} className="stack">
          {fieldLabel(name)}
          <input
            type="password"
            autoComplete="off"
            value={typed[name] ?? ""}
            onChange={({ target }) => setTyped({ ...typed, [name]: target.value })}
          />
        </label>
      ))}
      <button type="button" disabled={names.some((name) => !typed[name])} onClick={() => onGive(typed)}>
        Use these
      </button>
    </>
  );
}

export function ResumeDialog({ run, onClose }: { run: RunSummary; onClose: () => void }) {
  const [secrets, setSecrets] = useState<Secrets>();
  const state = usePlannedRun({ resume: run.id, secrets });
  const { entries, failure, ended } = state;
  const counts = useMemo(() => tally(entries ?? []), [entries]);
  const isPlan = !state.run;
  const missing = isPlan ? (state.planning?.plan?.missingSecrets ?? []) : [];
  const rows = countOf(state.planning?.plan?.totals.rows ?? 0, "row");
  function title() {
    if (!ended) return isPlan ? "Resume this run?" : "Resuming…";
    if (failure) return isPlan ? "This run cannot be resumed here" : "The run did not finish";
    if (isPlan) return `Resume with ${counts.planned.toLocaleString("en")} of ${rows}?`;
    return `${(counts.applied + counts.doneEarlier).toLocaleString("en")} of ${rows} done`;
  }
  const fromFile = run.source !== null && (
    <p>
      <Link href={`${sheetLink(run.operation)}?resume`}>Resume it from its file</Link>, {run.source}.
    </p>
  );
  return (
    <PlannedRunDialog
      label="Resume"
      title={title()}
      doing="Sending"
      state={state}
      hasWork={missing.length === 0}
      table={{ label: "Rows", entries: entries ?? [], first: isPlan && ended ? "planned" : undefined }}
      onClose={onClose}
    >
      {isPlan && failure && fromFile}
      {missing.length > 0 && (
        <Notice tone="warning">
          <p>
            <strong>This needs {countOf(missing.length, "secret")} again</strong>, since no journal keeps any.
          </p>
          {fromFile || <SecretFields names={missing} onGive={setSecrets} />}
        </Notice>
      )}
    </PlannedRunDialog>
  );
}
