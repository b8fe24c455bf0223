import type { ReactNode } from "react";
import { isContainer, type Json } from "../json/json";
import { ChartView } from "./chart/ChartView";
import { pointsIn } from "./chart/points";
import { onDemand } from "../ui/onDemand";
import { RawView } from "./RawView";
import type { Reply } from "./reply";
import { isReport } from "./report/figures";
import { rowsIn, totalIn } from "./table/rows";
import { TableView } from "./table/TableView";
import { timelinesIn } from "./timeline/timelines";
import { TimelineView } from "./timeline/TimelineView";
import { TreeView } from "./tree/TreeView";

const ReportView = onDemand("report", async () => (await import("./report/ReportView")).ReportView);
const FlatView = onDemand("flat", async () => (await import("./table/FlatView")).FlatView);

/** The views that suit the shape of a body, best first. Raw suits any. */
export function viewsOf(body: Json, reply: Reply): Map<string, ReactNode> {
  const rows = rowsIn(body, reply.operation.paging?.items);
  const points = pointsIn(rows ?? []);
  const timelines = timelinesIn(rows ?? [body]);
  const views: [string, ReactNode][] = [
    ["Report", rows && isReport(reply) && <ReportView rows={rows} reply={reply} />],
    ["Chart", points.length > 0 && <ChartView points={points} />],
    ["Rows", points.length > 0 && <FlatView body={body} reply={reply} />],
    ["Table", rows && !isReport(reply) && <TableView rows={rows} total={totalIn(body)} reply={reply} />],
    ["Timeline", timelines.length > 0 && <TimelineView timelines={timelines} />],
    ["Tree", isContainer(body) && <TreeView value={body} reply={reply} />],
    ["Raw", <RawView value={body} />],
  ];
  return new Map(views.filter(([, view]) => Boolean(view)));
}
