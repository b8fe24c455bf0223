import { Download } from "lucide-react";
import { useMemo, useState } from "react";
import { asObject, isObject, type Json } from "../../json/json";
import { onDemand } from "../../ui/onDemand";
import { isInPart, type Reply } from "../reply";
import { rowsIn, totalIn } from "../table/rows";

const ExportDialog = onDemand("export", async () => (await import("./ExportDialog")).ExportDialog);

/** A list gives its items, and any other object one row. */
function exportable(body: Json, { operation }: Reply): Json[] {
  return rowsIn(body, operation.paging?.items) ?? (Array.isArray(body) ? body : isObject(body) ? [body] : []);
}

export function ExportButton({ body, reply }: { body: Json; reply: Reply }) {
  const [open, setOpen] = useState(false);
  const rows = useMemo(() => exportable(body, reply), [body, reply]);
  if (rows.length === 0) return null;
  const { nextUri, cursor, cursors } = asObject(body);
  const hasMore = (totalIn(body) ?? 0) > rows.length || Boolean(nextUri ?? cursor ?? asObject(cursors).after);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        <Download /> Download
      </button>
      {open && (
        <ExportDialog
          rows={rows}
          hasMore={hasMore && reply.operation.paging !== null}
          name={reply.operation.name}
          source={{ operation: reply.operation.name, params: reply.params }}
          isIncomplete={reply.incomplete !== undefined || isInPart(reply)}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
