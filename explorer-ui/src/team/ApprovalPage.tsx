import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "wouter";
import { exchange } from "../api/client";
import { useSession } from "../api/session";
import { printJson } from "../json/json";
import { EntryTable } from "../runs/EntryTable";
import { statusOf } from "../runs/follow";
import { IrreversibleNotice } from "../runs/IrreversibleNotice";
import { plannedWrites } from "../runs/outcomes";
import { RunNotices } from "../runs/RunNotices";
import { forgetOrgData, timeOf } from "../runs/runs";
import { countOf, sentence } from "../schema/labels";
import { orgName } from "../shell/org";
import { useTitle } from "../shell/useTitle";
import { Loading } from "../ui/Loading";
import { Notice } from "../ui/Notice";
import { approvalQuery } from "./queries";
import { StatusBadge } from "./StatusBadge";
import "./team.css";
import type { Approval, ApprovalWithPlan } from "./types";

function Actions({ approval: { id, status, isOwn, canDecide } }: { approval: Approval }) {
  const [comment, setComment] = useState("");
  const { mutate, data, error, isPending } = useMutation({
    mutationFn: (action: "approve" | "decline" | "apply") =>
      action === "apply"
        ? exchange<Partial<Approval>>("POST", `/api/plans/${id}/apply`)
        : exchange<Partial<Approval>>("POST", `/api/team/approvals/${id}/${action}`, { comment }),
    onSettled: forgetOrgData,
  });
  const button = (label: string, action: Parameters<typeof mutate>[0]) => (
    <button
      type="button"
      className={action === "decline" ? undefined : "primary"}
      disabled={isPending}
      onClick={() => mutate(action)}
    >
      {label}
    </button>
  );
  return (
    <>
      {error && <Notice tone="danger">{sentence(error.message)}</Notice>}
      {data?.problem && <Notice tone="warning">It is approved, but has not run: {data.problem}.</Notice>}
      <div className="team-controls">
        {canDecide && (
          <label className="stack grow">
            <span>Comment (optional)</span>
            <input value={comment} maxLength={1000} onChange={({ target }) => setComment(target.value)} />
          </label>
        )}
        {canDecide && button("Decline", "decline")}
        {canDecide && button("Approve", "approve")}
        {isOwn && (status === "waiting" || status === "approved") && button("Withdraw", "decline")}
        {isOwn && status === "approved" && button("Run it now", "apply")}
      </div>
    </>
  );
}

/** Only its author and the admins can see a run. */
function Outcome({ run }: { run: string }) {
  const { key: org } = useSession();
  const { data: status } = useQuery({
    queryKey: ["approved run", org, run],
    queryFn: () => statusOf(run, org),
    staleTime: 0,
    refetchInterval: ({ state }) => state.data?.state === "running" && 1000,
  });
  if (!status) return null;
  return (
    <section aria-label="Outcome">
      <h2>Outcome</h2>
      <RunNotices run={{ status, entries: status.rows, ended: status.state !== "running" }} />
      <EntryTable label="What was done" entries={status.rows} />
    </section>
  );
}

function Plan({ plan: { rows, steps, totals } }: Pick<ApprovalWithPlan, "plan">) {
  const [isOpen, setOpen] = useState(false);
  return (
    <section aria-label="Plan" className="team-plan">
      <h2>What it sends</h2>
      {totals.replaces && <Notice tone="danger">{sentence(totals.replaces)}</Notice>}
      {totals.removes && <Notice tone="warning">{sentence(totals.removes)}</Notice>}
      <IrreversibleNotice writes={plannedWrites(rows)} />
      <EntryTable label="Changes" entries={rows} />
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>The steps as JSON, without secrets</summary>
        {isOpen && <pre className="code">{steps.map((step) => printJson(step)).join("\n")}</pre>}
      </details>
    </section>
  );
}

export function ApprovalPage({ id }: { id: string }) {
  const session = useSession();
  const { data } = useQuery({ ...approvalQuery(id), throwOnError: (_, { state }) => !state.data });
  useTitle("Approval");
  if (!data) return <Loading />;
  const { summary, status, author, asked, expires, writes, reason, why, decider, comment, run, isOwn } = data;
  const facts = {
    "Asked by": `${author.name}${author.email ? ` (${author.email})` : ""}, ${timeOf(asked)}`,
    Reason: reason,
    Size: `${countOf(writes, "change")} in ${orgName(session)}`,
    Policy: sentence(why),
    Expires: (status === "waiting" || status === "approved") && timeOf(expires),
    "Decided by": decider?.name,
    Comment: comment,
  };
  return (
    <div className="page">
      <div>
        <Link href="/approvals">Approvals</Link>
        <h1>{summary}</h1>
        <p role="status">
          <StatusBadge status={status} />
        </p>
      </div>
      <dl className="facts">
        {Object.entries(facts)
          .filter(([, value]) => value)
          .map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
      {run && (isOwn || session.team?.isAdmin) && <Outcome run={run} />}
      <Plan plan={data.plan} />
      <Actions approval={data} />
    </div>
  );
}
