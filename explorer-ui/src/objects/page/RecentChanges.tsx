import { useQuery } from "@tanstack/react-query";
import { WriteView } from "../../runs/EntryTable";
import { startOf } from "../../runs/runs";
import { UndoButton } from "../../runs/UndoButton";
import { Loading } from "../../ui/Loading";
import type { ObjectRef } from "../links";
import { objectUrl, readQuery } from "../queries";
import { ReadFailure } from "../ReadFailure";
import type { ObjectRun } from "../types";

/** From the journals, so it costs no call. Other people's changes are in the audit trail. */
export function RecentChanges({ object }: { object: ObjectRef }) {
  const { data, error } = useQuery(readQuery<ObjectRun[]>(objectUrl(object, "/runs")));
  if (!data) return error ? <ReadFailure error={error} /> : <Loading />;
  if (data.length === 0) return <p className="hint">You have made none. Other people’s are in the audit trail.</p>;
  return (
    <ul className="object-runs">
      {data.map(({ run, writes, more }) => (
        <li key={run.id}>
          <p className="wrap">
            <span className="hint grow" id={`run-${run.id}`}>
              {startOf(run)}
            </span>
            {run.state === "undone" && <span className="badge">Undone</span>}
            <UndoButton run={run.id} describedBy={`run-${run.id}`} hidden={run.state === "undone"} />
          </p>
          {writes.map((write, index) => (
            <WriteView key={index} write={write} named={false} />
          ))}
          {more && <p className="hint">It changed more.</p>}
        </li>
      ))}
    </ul>
  );
}
