import { Download } from "lucide-react";
import { useMemo, useState } from "react";
import type { Json } from "../../json/json";
import { onDemand } from "../../ui/onDemand";
import type { Reply } from "../reply";
import { exportable } from "./sheetRows";

const ReplyExport = onDemand("export", async () => (await import("./ReplyExport")).ReplyExport);

export function ExportButton({ body, reply }: { body: Json; reply: Reply }) {
  const [open, setOpen] = useState(false);
  const hasRows = useMemo(() => exportable(body, reply).length > 0, [body, reply]);
  if (!hasRows) return null;
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        <Download /> Download
      </button>
      {open && <ReplyExport reply={reply} onClose={() => setOpen(false)} />}
    </>
  );
}
