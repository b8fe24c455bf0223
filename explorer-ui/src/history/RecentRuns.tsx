import { Link } from "wouter";
import { useSession } from "../api/session";
import { forgetRuns, useRuns } from "./runs";

const MOST_SHOWN = 8;
const clock = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

export function RecentRuns() {
  const session = useSession();
  const runs = useRuns(session).slice(0, MOST_SHOWN);
  return (
    <section className="panel" aria-label="Recent runs">
      <div className="panel-bar">
        <h2 className="grow">Recent runs</h2>
        {runs.length > 0 && (
          <button type="button" className="link" onClick={() => forgetRuns(session)}>
            Clear
          </button>
        )}
      </div>
      {runs.length === 0 && <p className="empty">What you run appears here, ready to reopen.</p>}
      <ul className="rows">
        {runs.map(({ link, summary, failed, at }) => (
          <li key={link}>
            <Link href={link}>
              <span className="grow one-line">{summary}</span>
              {failed && <span className="badge danger">Failed</span>}
              <span className="hint">{clock.format(at)}</span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
