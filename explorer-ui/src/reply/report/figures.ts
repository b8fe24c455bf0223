/** Reads a report's flat rows: a task whose name starts with `report`, a plugin's too. */
import { isNumeric, textOf, type JsonObject } from "../../json/json";
import { labelOf } from "../../schema/labels";
import { operationLink } from "../../share/links";
import type { Point } from "../chart/points";
import type { Reply } from "../reply";

export const isReport = ({ operation }: Pick<Reply, "operation">): boolean =>
  operation.method === null && operation.name.startsWith("report");

/** Beside the first column, these tell the rows of one period apart. */
const DIMENSIONS = ["queue", "agent", "wrapupCode", "mediaType"];

export function reportPoints(rows: JsonObject[]): Point[] {
  const isOverTime = new Set(rows.map(({ from }) => from)).size > 1;
  return rows.flatMap((row) => {
    const names = Object.entries(row).filter(([key], place) => place === 0 || DIMENSIONS.includes(key));
    const series = names.flatMap(([, name]) => (typeof name === "string" ? name : [])).join(" · ");
    const period = isOverTime ? textOf(row.from) : "";
    return Object.entries(row).flatMap(([key, value]) =>
      isNumeric(value) ? { measure: labelOf(key), series, period, value: Number(value.toString()) } : [],
    );
  });
}

/** The figures that count conversations, each with the `outcome` that finds them. */
const OUTCOMES = new Map<string, string | undefined>([
  ["offered", undefined],
  ...["answered", "abandoned", "transferred", "handled", "notAnswered"].map((name) => [name, name] as const),
]);

/** The search for the conversations behind a figure. */
export function conversationsLink(
  row: JsonObject,
  column: string,
  { params }: Pick<Reply, "params">,
): string | undefined {
  const { from, to, queueId, userId, wrapupCodeId, mediaType } = row;
  if (!OUTCOMES.has(column) || !row[column] || !from || !(queueId ?? userId ?? wrapupCodeId)) return undefined;
  const asked = [params.queueIds ?? []].flat();
  // The search takes one queue, and a figure for several would not match it.
  if (!queueId && asked.length > 1) return undefined;
  const search = {
    from,
    to,
    queueId: queueId ?? asked[0],
    userId,
    wrapupCodeId,
    mediaType: mediaType ?? params.mediaType,
  };
  const given = Object.entries({ ...search, outcome: OUTCOMES.get(column) }).filter(([, value]) => value);
  return operationLink("findConversations", Object.fromEntries(given));
}
