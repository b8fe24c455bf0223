/** The rows of a reply's sheet, which may be more than the reply shows. */
import { exchange, runOperation, ServerError } from "../../api/client";
import { isObject, type Json, type JsonObject } from "../../json/json";
import { gather, type Progress } from "../../request/gather";
import { isInPart, type Reply } from "../reply";
import { rowsIn } from "../table/rows";

/** How the server would have a sheet of this call read. */
interface Reading {
  params: JsonObject;
  asksForMore: boolean;
  everyPage: boolean;
  namesAPage: boolean;
  notes: string[];
}

export interface SheetRows {
  rows: Json[];
  notes: string[];
  /** Why these are not all the rows. */
  incomplete?: string;
}

/** A list gives its items, and any other object one row. */
export function exportable(body: Json, { operation }: Reply): Json[] {
  return rowsIn(body, operation.paging?.items) ?? (Array.isArray(body) ? body : isObject(body) ? [body] : []);
}

export async function sheetRows(
  reply: Reply,
  org: string | undefined,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<SheetRows> {
  const { operation, outcome } = reply;
  if (outcome.error) throw new ServerError(outcome.error);
  const incomplete = reply.incomplete?.message ?? (isInPart(reply) ? "Only part of the work was done." : undefined);
  const shown = { rows: exportable(outcome.body, reply), notes: [], incomplete };
  // Running a job, a task or a write again could give other rows, or write twice.
  if (operation.effect !== "read" || operation.job || operation.method === null) return shown;

  const url = `/api/sheets/${encodeURIComponent(operation.name)}/read`;
  const { params, notes, ...reading } = await exchange<Reading>("POST", url, reply.params, { org, signal });
  const call = { name: operation.name, params, org };
  const wasWalked = operation.paging !== null && Array.isArray(outcome.body);
  if (wasWalked ? reading.asksForMore : reading.everyPage) {
    const walked = await gather(call, "pages", signal, onProgress);
    if (walked.outcome.error) throw new ServerError(walked.outcome.error);
    return { rows: exportable(walked.outcome.body, reply), notes, incomplete: walked.incomplete?.message };
  }
  const answer = reading.asksForMore ? await runOperation(call) : outcome;
  if (answer.error) throw new ServerError(answer.error);
  const { body } = answer;
  const isOnePage = reading.namesAPage && !wasWalked;
  const hasMore = !isOnePage && isObject(body) && Boolean(body.nextUri);
  return {
    rows: exportable(body, reply),
    notes: isOnePage ? [...notes, "This is only the page that the request names."] : notes,
    incomplete: hasMore ? "It has further pages, which cannot be walked. Narrow the request." : incomplete,
  };
}
