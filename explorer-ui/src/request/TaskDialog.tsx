import { useMemo } from "react";
import { useSession } from "../api/session";
import { FailureNotice } from "../reply/FailureNotice";
import { EntryTable } from "../runs/EntryTable";
import { IrreversibleNotice } from "../runs/IrreversibleNotice";
import type { Entry } from "../runs/types";
import { Warnings } from "../runs/Warnings";
import { countOf } from "../schema/labels";
import { orgName } from "../shell/org";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Dialog } from "../ui/Dialog";
import type { Plan } from "./plan";
import type { Review } from "./review";

interface Props {
  plan: Plan;
  review: Review;
  onConfirm: () => void;
  onClose: () => void;
}

/** The review of an operation with logic, whose params alone do not say what it will change. */
export function TaskDialog({ plan: { operation, effect }, review, onConfirm, onClose }: Props) {
  const session = useSession();
  const { writes = [], warnings = [], failure } = review;
  const entries = useMemo(
    () => (review.writes ?? []).map((write): Entry => ({ outcome: "planned", writes: [write] })),
    [review],
  );
  return (
    <Dialog label="Review before sending" className="wide" onClose={onClose}>
      <h2>{operation.summary}?</h2>
      {failure ? (
        <FailureNotice failure={failure} operation={operation}>
          <p>Nothing was changed.</p>
        </FailureNotice>
      ) : (
        <p>
          {writes.length === 0
            ? "As things stand, this changes nothing"
            : `This makes ${countOf(writes.length, "change")}`}{" "}
          in <strong>{orgName(session)}</strong>.
        </p>
      )}
      <IrreversibleNotice writes={writes} />
      <Warnings warnings={warnings} />
      <EntryTable label="Changes" entries={entries} plain />
      <div className="dialog-actions">
        <button type="button" onClick={onClose}>
          Cancel
        </button>
        {!failure && <ConfirmButton destructive={effect === "delete"} onConfirm={onConfirm} />}
      </div>
    </Dialog>
  );
}
