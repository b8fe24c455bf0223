import { FailureNotice } from "../reply/FailureNotice";
import { countOf, sentence } from "../schema/labels";
import { Notice } from "../ui/Notice";
import type { Followed } from "./follow";
import { Warnings } from "./Warnings";

/** What any run has to say, beside its rows. */
export function RunNotices({ run: { status, entries, failure, ended } }: { run: Followed }) {
  const conflicts = entries.filter(({ error }) => error?.kind === "conflict").length;
  const unknown = entries.filter(({ outcome }) => outcome === "unknown").length;
  const stopped = status?.totals?.stopped;
  return (
    <>
      {failure && <FailureNotice failure={{ ...failure, message: sentence(failure.message) }} />}
      {!ended && <p className="hint">This goes on if you leave. The history shows how far it is.</p>}
      {stopped && (
        <Notice tone="warning">
          <strong>The run stopped itself.</strong> {sentence(stopped)}
        </Notice>
      )}
      {conflicts > 0 && (
        <Notice tone="warning">
          <strong>{countOf(conflicts, "row")} met someone else’s change.</strong> That change was kept. Plan again to
          see what is there now.
        </Notice>
      )}
      {unknown > 0 && (
        <Notice tone="warning">
          <strong>The outcome of {countOf(unknown, "row")} is unknown.</strong> Check before you send any again.
        </Notice>
      )}
      <Warnings warnings={status?.warnings ?? []} />
    </>
  );
}
