import type { Approval } from "./types";

const STATUSES: Record<Approval["status"], [label: string, tone: string]> = {
  waiting: ["Waiting", "info"],
  approved: ["Approved, not yet run", "warning"],
  applied: ["Approved and run", "success"],
  declined: ["Declined", "danger"],
  withdrawn: ["Withdrawn", ""],
  expired: ["Expired", ""],
};

export function StatusBadge({ status }: Pick<Approval, "status">) {
  const [label, tone] = STATUSES[status];
  return <span className={`badge ${tone}`}>{label}</span>;
}
