import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { timeOf } from "../runs/runs";
import { countOf } from "../schema/labels";
import { useTitle } from "../shell/useTitle";
import { Loading } from "../ui/Loading";
import { approvalsQuery } from "./queries";
import { StatusBadge } from "./StatusBadge";
import type { Approval } from "./types";

function Requests({ label, approvals }: { label: string; approvals: Approval[] }) {
  if (approvals.length === 0) return null;
  return (
    <section aria-label={label}>
      <h2>{label}</h2>
      <ul className="runs panel">
        {approvals.map(({ id, summary, author, asked, writes, reason, status }) => (
          <li key={id}>
            <span className="grow stack">
              <Link href={`/approvals/${id}`}>{summary}</Link>
              <span className="hint">
                {[author.name, timeOf(asked), countOf(writes, "change"), reason].join(" · ")}
              </span>
            </span>
            <StatusBadge status={status} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function ApprovalsPage() {
  const { data } = useQuery({ ...approvalsQuery(), throwOnError: (_, { state }) => !state.data });
  useTitle("Approvals");
  if (!data) return <Loading />;
  return (
    <div className="page">
      <h1>Approvals</h1>
      {data.length === 0 && <p className="empty panel">There have been no requests in the last week.</p>}
      <Requests label="Waiting for you" approvals={data.filter(({ canDecide }) => canDecide)} />
      <Requests label="Your requests" approvals={data.filter(({ isOwn }) => isOwn)} />
      <Requests label="Other requests" approvals={data.filter(({ isOwn, canDecide }) => !isOwn && !canDecide)} />
    </div>
  );
}
