import { useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { useId, useState } from "react";
import { exchange } from "../../api/client";
import type { Json, JsonObject } from "../../json/json";
import { Loading } from "../../ui/Loading";
import { ExportDialog } from "../export/ExportDialog";
import type { Reply } from "../reply";
import { TableView } from "./TableView";

/** An aggregate or observation reply as `--flatten` gives it: a row for each group and interval, with names. */
export function FlatView({ body, reply }: { body: Json; reply: Reply }) {
  const [exporting, setExporting] = useState(false);
  const { data: rows } = useQuery({
    queryKey: ["flat", useId()],
    queryFn: () => exchange<JsonObject[]>("POST", "/api/flatten", Array.isArray(body) ? { results: body } : body),
    gcTime: 0,
    throwOnError: true,
  });
  if (!rows) return <Loading />;
  return (
    <>
      <TableView rows={rows} total={undefined} reply={reply} areFlat>
        <button type="button" onClick={() => setExporting(true)}>
          <Download /> Download these rows
        </button>
      </TableView>
      {exporting && (
        <ExportDialog
          rows={rows}
          name={reply.operation.name}
          incomplete={reply.incomplete?.message}
          onClose={() => setExporting(false)}
        />
      )}
    </>
  );
}
