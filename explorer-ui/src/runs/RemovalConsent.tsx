import { useState } from "react";
import { sentence } from "../schema/labels";
import { Notice } from "../ui/Notice";
import type { HeldPlan } from "./types";

/** The page plans with no limit on changes, and asks about the removals that the usual limit would refuse. */
export const NO_LIMIT = "100%";

/** An answer counts only for the plan that it was given for. */
export function useRemovalConsent(plan: HeldPlan | undefined) {
  const [agreedTo, setAgreedTo] = useState<string>();
  const reason = plan?.totals.removes;
  return {
    reason,
    isMissing: Boolean(reason) && agreedTo !== plan?.id,
    answer: (agrees: boolean) => setAgreedTo(agrees ? plan?.id : undefined),
  };
}

export function RemovalConsent({ reason, isMissing, answer }: ReturnType<typeof useRemovalConsent>) {
  if (!reason) return null;
  return (
    <Notice tone="danger">
      <strong>{sentence(reason)}</strong>
      <p>A file that was cut off or filtered looks like this.</p>
      <label className="check">
        <input type="checkbox" checked={!isMissing} onChange={({ target }) => answer(target.checked)} />
        Remove them anyway
      </label>
    </Notice>
  );
}
