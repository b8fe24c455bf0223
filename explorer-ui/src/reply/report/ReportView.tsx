import { useQuery } from "@tanstack/react-query";
import { useId, useMemo, useState } from "react";
import { failureOf, runOperation, ServerError } from "../../api/client";
import { useSession } from "../../api/session";
import { objectsIn, type JsonObject } from "../../json/json";
import { Notice } from "../../ui/Notice";
import { ChartView } from "../chart/ChartView";
import type { Reply } from "../reply";
import { TableView } from "../table/TableView";
import { reportPoints } from "./figures";

/** Some three calls for each 100 rows this often are under a twentieth of the usual 300 a minute. */
const SECONDS_FOR_100_ROWS = 15;
const clock = new Intl.DateTimeFormat(undefined, { timeStyle: "medium" });

/** A report of the present is run again while its tab is in front. */
function useCurrentRows(first: JsonObject[], { operation: { name }, params }: Reply) {
  const { key: org } = useSession();
  const [isPaused, setIsPaused] = useState(false);
  const isOfNow = name.endsWith("Now");
  const seconds = SECONDS_FOR_100_ROWS * Math.max(Math.ceil(first.length / 100), 1);
  const { data, dataUpdatedAt, error } = useQuery({
    queryKey: ["report", useId()],
    async queryFn() {
      const outcome = await runOperation({ name, params, org });
      if (outcome.error) throw new ServerError(outcome.error);
      return objectsIn(outcome.body);
    },
    initialData: first,
    refetchInterval: isOfNow && !isPaused && seconds * 1000,
    gcTime: 0,
  });
  const bar = isOfNow && (
    <>
      <p className="toolbar">
        <span className="hint grow">
          As of {clock.format(dataUpdatedAt)}. {isPaused ? "Paused." : `It is renewed every ${seconds} seconds.`}
        </span>
        <button type="button" className="chip" aria-pressed={isPaused} onClick={() => setIsPaused(!isPaused)}>
          Pause
        </button>
      </p>
      {error && <Notice tone="warning">These figures could not be renewed: {failureOf(error).message}</Notice>}
    </>
  );
  return { rows: data, bar };
}

export function ReportView({ rows: first, reply }: { rows: JsonObject[]; reply: Reply }) {
  const { rows, bar } = useCurrentRows(first, reply);
  const points = useMemo(() => reportPoints(rows), [rows]);
  return (
    <div className="report">
      {bar}
      {points.length > 0 && <ChartView points={points} />}
      <div className="report-table">
        <TableView rows={rows} total={undefined} reply={reply} />
      </div>
    </div>
  );
}
