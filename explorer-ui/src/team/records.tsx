/** Everyone's runs, and the audit log. */
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Run } from "../runs/HistoryPage";
import { timeOf } from "../runs/runs";
import { Warnings } from "../runs/Warnings";
import { sentence } from "../schema/labels";
import { Loading } from "../ui/Loading";
import { Notice } from "../ui/Notice";
import { teamQuery } from "./queries";
import type { AuditLines, TeamRuns } from "./types";

interface Props {
  filter: Record<string, string>;
}

const MORE = <p className="hint">These are the newest. Narrow the search to see older ones.</p>;

function useRecords<T>(route: string, filter: Props["filter"]) {
  const { data, error } = useQuery({ ...teamQuery<T>(route, filter), placeholderData: keepPreviousData });
  return { data, absence: error ? <Notice tone="danger">{sentence(error.message)}</Notice> : <Loading /> };
}

export function RunsPanel({ filter }: Props) {
  const { data, absence } = useRecords<TeamRuns>("runs", filter);
  if (!data) return absence;
  return (
    <>
      <Warnings warnings={data.problems} />
      <section className="panel" aria-label="Runs">
        {data.runs.length === 0 && <p className="empty">No run matches.</p>}
        <ul className="runs">
          {data.runs.map((run) => (
            // Only its own person can resume a run.
            <Run key={run.id} run={{ ...run, canResume: false }} by={run.person.name} />
          ))}
        </ul>
      </section>
      {data.more && MORE}
    </>
  );
}

export function AuditPanel({ filter }: Props) {
  const { data, absence } = useRecords<AuditLines>("audit", filter);
  if (!data) return absence;
  return (
    <>
      {data.isCut && <Notice tone="warning">The log is long, so only its last 256 MiB were searched.</Notice>}
      <table className="listing team-audit" aria-label="Audit log">
        <thead>
          <tr>
            <th>When</th>
            <th>Who</th>
            <th>What</th>
            <th>Outcome</th>
          </tr>
        </thead>
        <tbody>
          {data.lines.map((line, index) => (
            <tr key={index}>
              <td>{timeOf(line.time)}</td>
              <td>
                {line.person?.name}
                {line.approver && <p className="hint">Approved by {line.approver.name}</p>}
              </td>
              <td>
                <details>
                  <summary>
                    {[line.event !== "call" && line.event, line.operation, line.target].filter(Boolean).join(" ")}
                  </summary>
                  <pre className="code">{JSON.stringify(line, null, 2)}</pre>
                </details>
              </td>
              <td>{line.outcome}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {data.lines.length === 0 && <p className="empty">No line matches.</p>}
      {data.more && MORE}
    </>
  );
}
