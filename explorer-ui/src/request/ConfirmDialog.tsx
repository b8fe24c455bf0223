import { useSession } from "../api/session";
import { asObject } from "../json/json";
import { nameOf } from "../json/names";
import { EntryTable } from "../runs/EntryTable";
import { IrreversibleNotice } from "../runs/IrreversibleNotice";
import { Value } from "../runs/Value";
import { fieldLabel, labelOf, pathLabel } from "../schema/labels";
import { REDACTED, redact } from "../schema/secrets";
import { orgName } from "../shell/org";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Dialog } from "../ui/Dialog";
import { Notice } from "../ui/Notice";
import type { Plan } from "./plan";
import type { Review } from "./review";
import { sentValues } from "./sentValues";

function Changes({ plan, review: { writes = [], failure } }: { plan: Plan; review: Review }) {
  const compares = plan.start !== undefined && !failure;
  const changes = compares
    ? writes.flatMap((write) => write.changes).map(({ field, ...sides }) => ({ label: fieldLabel(field), ...sides }))
    : sentValues(plan).map(({ path, value }) => ({ label: pathLabel(path) || "Body", before: null, after: value }));
  if (changes.length === 0) return compares && <p className="hint">Nothing differs from what is there now.</p>;
  return (
    <table className="changes">
      <thead>
        <tr>
          <th>Field</th>
          {compares && <th>Before</th>}
          <th>{compares ? "After" : "Value"}</th>
        </tr>
      </thead>
      <tbody>
        {changes.map(({ label, before, after }, index) => (
          <tr key={index}>
            <th scope="row">{label}</th>
            {compares && (
              <td className="before">
                <Value value={before ?? undefined} />
              </td>
            )}
            <td className="after">
              <Value value={compares ? (after ?? undefined) : after} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ConfirmDialog({
  plan,
  review,
  file,
  onConfirm,
  onClose,
}: {
  plan: Plan;
  review: Review;
  file: File | undefined;
  onConfirm: () => void;
  onClose: () => void;
}) {
  const session = useSession();
  const { operation, params, effect, loaded, failure, unreadable = [] } = plan;
  const deletes = effect === "delete";
  const replacesUnseen = operation.method === "PUT" && failure && failure.status !== 404 && loaded === undefined;
  const target = nameOf(loaded);
  const options = Object.entries(redact(params, operation.input, REDACTED)).filter(([name]) => name !== "body");
  const unsent = unreadable.filter((name) => asObject(params.body)[name] === undefined);
  const { writes = [] } = review;
  // The form knows no "before" for a list of members, and a replace removes those that it does not name.
  const losesUnseen = !plan.start && writes.some(({ changes }) => changes.some(({ before }) => before !== null));
  return (
    <Dialog label="Review before sending" onClose={onClose}>
      <h2>
        {target ? `${operation.method === "DELETE" ? "Delete" : "Change"} “${target}”?` : `${operation.summary}?`}
      </h2>
      <p>
        This {deletes ? "removes" : "changes"} data in <strong>{orgName(session)}</strong>.
      </p>
      {options.length > 0 && (
        <dl className="facts">
          {options.map(([name, value]) => (
            <div key={name}>
              <dt>{labelOf(name)}</dt>
              <dd>
                <Value value={value} />
              </dd>
            </div>
          ))}
        </dl>
      )}
      {losesUnseen ? (
        <EntryTable label="Changes" entries={[{ outcome: "planned", writes }]} named={false} plain />
      ) : (
        <Changes plan={plan} review={review} />
      )}
      {file && (
        <p>
          The file <strong>{file.name}</strong> is uploaded with it.
        </p>
      )}
      {failure && <Notice tone="warning">What is there now could not be read: {failure.message}</Notice>}
      {replacesUnseen && (
        <Notice tone="danger">This replaces the whole object, so any field not listed here may be cleared.</Notice>
      )}
      {unsent.length > 0 && (
        <Notice tone="warning">
          These fields cannot be read back and are not set, so they may be cleared: {unsent.map(labelOf).join(", ")}.
        </Notice>
      )}
      <IrreversibleNotice writes={writes} />
      {review.failure && (
        <Notice tone="warning">It is not known whether this can be undone: {review.failure.message}</Notice>
      )}
      <div className="dialog-actions">
        <button type="button" onClick={onClose}>
          Cancel
        </button>
        <ConfirmButton destructive={deletes} onConfirm={onConfirm} />
      </div>
    </Dialog>
  );
}
