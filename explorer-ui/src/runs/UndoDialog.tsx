import { useEffect, useEffectEvent, useMemo, useState } from "react";
import { useSession } from "../api/session";
import { FailureNotice } from "../reply/FailureNotice";
import { countOf } from "../schema/labels";
import { orgName } from "../shell/org";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Dialog } from "../ui/Dialog";
import { Notice } from "../ui/Notice";
import { EntryTable } from "./EntryTable";
import { tally } from "./outcomes";
import { RunProgress } from "./RunProgress";
import { forgetOrgData } from "./runs";
import { useEntries } from "./useEntries";
import { Warnings } from "./Warnings";

interface Props {
  run: string;
  onUndone?: () => void;
  onClose: () => void;
}

export function UndoDialog({ run, onUndone, onClose }: Props) {
  const session = useSession();
  const { heard, start, stop } = useEntries();
  /** How many steps the plan had, once it is confirmed. */
  const [confirmed, setConfirmed] = useState<number>();
  const url = `/api/runs/${encodeURIComponent(run)}/undo`;
  useEffect(() => void start(`${url}/plan`, { org: session.key }), [start, url, session.key]);

  const counts = useMemo(() => tally(heard?.entries ?? []), [heard]);
  const inRowOrder = useMemo(() => heard?.entries.toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0)) ?? [], [heard]);
  const isPlan = confirmed === undefined;
  // Part of a write that cannot be wholly undone may still go back.
  const inPart = heard?.entries.filter(
    ({ outcome, writes }) => outcome === "irreversible" && writes[0]?.changes.length,
  );
  const count = (isPlan ? counts.planned : counts.undone) + (inPart?.length ?? 0);
  const hasUndone = !isPlan && count > 0;
  const report = useEffectEvent(() => onUndone?.());
  useEffect(() => void (hasUndone && report()), [hasUndone]);
  if (!heard) return null;

  function confirm() {
    setConfirmed(heard?.entries.length);
    void start(url, { org: session.key }).then(forgetOrgData);
  }
  function title() {
    if (!heard?.ended) return isPlan ? "Undo this run?" : "Undoing…";
    if (heard.failure) return isPlan ? "This run cannot be undone now" : "The undo did not finish";
    if (count === 0) return isPlan ? "There is nothing to undo" : "Nothing was undone";
    return isPlan ? `Undo ${countOf(count, "change")}?` : `Undid ${countOf(count, "change")}`;
  }
  const canConfirm = isPlan && heard.ended && !heard.failure && count > 0;
  return (
    <Dialog label="Undo" className="wide" onClose={onClose}>
      <h2 aria-live="polite">{title()}</h2>
      {canConfirm && (
        <p>
          This changes data in <strong>{orgName(session)}</strong>.
        </p>
      )}
      {heard.failure && <FailureNotice failure={heard.failure} />}
      {heard.failure && !isPlan && <p>Undo the run again to go on from where this stopped.</p>}
      {counts.failed > 0 && <Notice tone="danger">Undoing fails for {countOf(counts.failed, "change")}.</Notice>}
      {counts.skipped > 0 && (
        <Notice tone="warning">
          <strong>Skipped: {countOf(counts.skipped, "change")}.</strong> What no longer matches what the run left is
          left alone.
        </Notice>
      )}
      {counts.irreversible > 0 && (
        <Notice tone="warning">{countOf(counts.irreversible, "change")} cannot be undone, or not wholly.</Notice>
      )}
      <Warnings warnings={heard.warnings} />
      <EntryTable label="Changes to undo" entries={inRowOrder} />
      <div className="dialog-actions">
        {!heard.ended && (
          <RunProgress doing={isPlan ? "Checking" : "Undoing"} heard={heard} total={confirmed} onStop={stop} />
        )}
        <button type="button" disabled={!isPlan && !heard.ended} onClick={({ detail }) => detail < 2 && onClose()}>
          {canConfirm ? "Cancel" : "Close"}
        </button>
        {canConfirm && <ConfirmButton onConfirm={confirm} />}
      </div>
    </Dialog>
  );
}
