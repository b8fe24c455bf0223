import { useMemo } from "react";
import { useRedacted } from "../api/redacted";
import { useSession } from "../api/session";
import type { Failure } from "../api/types";
import { looksLikeId } from "../json/names";
import { FailureNotice } from "../reply/FailureNotice";
import { CostHint } from "../runs/CostHint";
import { EntryTable } from "../runs/EntryTable";
import { IrreversibleNotice } from "../runs/IrreversibleNotice";
import { RemovalConsent, useRemovalConsent } from "../runs/RemovalConsent";
import type { CallPlan, Entry, Write } from "../runs/types";
import { Value } from "../runs/Value";
import { Warnings } from "../runs/Warnings";
import { countOf, fieldLabel, labelOf, sentence } from "../schema/labels";
import { orgName } from "../shell/org";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Dialog } from "../ui/Dialog";
import { Notice } from "../ui/Notice";
import type { FormState } from "./formState";

function Changes({ write: { intent, changes, note } }: { write: Write }) {
  const compares = intent === "edit";
  return (
    <>
      {changes.length > 0 && (
        <table className="changes">
          <thead>
            <tr>
              <th>Field</th>
              {compares && <th>Before</th>}
              <th>{compares ? "After" : "Value"}</th>
            </tr>
          </thead>
          <tbody>
            {changes.map(({ field, before, after }, index) => (
              <tr key={index}>
                <th scope="row">{fieldLabel(field)}</th>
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
      )}
      {note && <p className="remark">{sentence(note)}</p>}
    </>
  );
}

function Options({ form: { operation, params } }: { form: FormState }) {
  const options = Object.entries(useRedacted(operation.name, { ...params, body: undefined }).data ?? {});
  if (options.length === 0) return null;
  return (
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
  );
}

function titleOf(summary: string, only: Write | undefined): string {
  const verb = only && { edit: "Change", delete: "Delete" }[only.intent as string];
  const isNamed = only?.target && !only.target.split(", ").some(looksLikeId);
  return verb && isNamed ? `${verb} “${only.target}”?` : `${summary}?`;
}

interface Props {
  form: FormState;
  file: File | undefined;
  plan?: CallPlan;
  /** Why there is no plan. */
  failure?: Failure;
  onConfirm: () => void;
  onPlanAgain: () => void;
  onSendUnknownKeys: () => void;
  onClose: () => void;
}

/** The server's plan for a form. Confirm applies that very plan. */
export function ReviewDialog({ form, file, plan, failure, onConfirm, onPlanAgain, onSendUnknownKeys, onClose }: Props) {
  const session = useSession();
  const { operation, effect } = form;
  const { writes = [], warnings = [] } = plan ?? {};
  const entries = useMemo(
    () => (plan?.writes ?? []).map((write): Entry => ({ outcome: "planned", writes: [write] })),
    [plan],
  );
  const removals = useRemovalConsent(plan);
  const isTask = operation.method === null;
  const only = !isTask && writes.length === 1 && writes[0]?.intent !== "members" ? writes[0] : undefined;
  const replaces = plan?.totals.replaces ?? (operation.method === "PUT" && only?.intent === "call" ? "" : undefined);
  function lead() {
    if (writes.length === 0) return "As things stand, this changes nothing";
    if (!only) return `This makes ${countOf(writes.length, "change")}`;
    return `This ${effect === "delete" ? "removes" : "changes"} data`;
  }
  return (
    <Dialog
      label="Review before sending"
      className={isTask || writes.length > 1 ? "wide" : undefined}
      onClose={onClose}
    >
      <h2>{titleOf(operation.summary, only)}</h2>
      {failure ? (
        <FailureNotice failure={failure} operation={operation}>
          <p>Nothing was changed.</p>
        </FailureNotice>
      ) : (
        <p>
          {lead()} in <strong>{orgName(session)}</strong>.
        </p>
      )}
      {!isTask && <Options form={form} />}
      {only && <Changes write={only} />}
      {file && (
        <p>
          The file <strong>{file.name}</strong> is uploaded with it.
        </p>
      )}
      {replaces !== undefined && writes.length > 0 && (
        <Notice tone="danger">
          {replaces ? sentence(replaces) : "This replaces the whole object, which could not be read."} What is not read
          or listed here may be cleared.
        </Notice>
      )}
      <RemovalConsent {...removals} />
      <IrreversibleNotice writes={writes} />
      <Warnings warnings={warnings} />
      {!only && <EntryTable label="Changes" entries={entries} plain />}
      <div className="dialog-actions">
        {plan && <CostHint cost={plan.cost} />}
        <button type="button" onClick={onClose}>
          Cancel
        </button>
        {failure?.kind === "conflict" && (
          <button type="button" className="primary" onClick={onPlanAgain}>
            Plan again
          </button>
        )}
        {failure?.remedy === "allowUnknownKeys" && (
          <button type="button" onClick={onSendUnknownKeys}>
            Send unknown keys
          </button>
        )}
        {plan && (
          <ConfirmButton
            plan={plan}
            destructive={effect === "delete"}
            disabled={removals.isMissing}
            onConfirm={onConfirm}
          />
        )}
      </div>
    </Dialog>
  );
}
