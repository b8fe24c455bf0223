import { useMutation } from "@tanstack/react-query";
import { Link } from "wouter";
import { Notice } from "../ui/Notice";
import { forgetRuns, linkTo, useHistory } from "./history";

const MOST_SHOWN = 8;
const clock = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

export function RecentRuns() {
  const runs = useHistory().runs.slice(0, MOST_SHOWN);
  const clearing = useMutation({ mutationFn: forgetRuns });
  return (
    <section className="panel" aria-label="Recent runs">
      <div className="panel-bar">
        <h2 className="grow">Recent runs</h2>
        {runs.length > 0 && (
          <button type="button" className="link" onClick={() => clearing.mutate()}>
            Clear
          </button>
        )}
      </div>
      {clearing.error && <Notice tone="danger">{clearing.error.message}</Notice>}
      {runs.length === 0 && <p className="empty">What you run appears here, ready to reopen.</p>}
      <ul className="rows">
        {runs.map(({ operation, params, failed, at }, index) => (
          <li key={index}>
            <Link href={linkTo(operation.name, params)}>
              <span className="grow one-line">{operation.summary}</span>
              {failed && <span className="badge danger">Failed</span>}
              <span className="hint">{clock.format(at)}</span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
