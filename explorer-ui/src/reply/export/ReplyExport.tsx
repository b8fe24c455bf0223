import { useQuery } from "@tanstack/react-query";
import { useId, useState } from "react";
import { useSession } from "../../api/session";
import type { Progress } from "../../request/gather";
import { Dialog } from "../../ui/Dialog";
import { Notice } from "../../ui/Notice";
import { ProgressView } from "../ProgressView";
import type { Reply } from "../reply";
import { ExportChoices } from "./ExportDialog";
import { sheetRows } from "./sheetRows";

/** Fetches what a reply's sheet lacks, and then offers it. Closing it stops the fetching. */
export function ReplyExport({ reply, onClose }: { reply: Reply; onClose: () => void }) {
  const org = useSession().key;
  const [progress, setProgress] = useState<Progress>({ kind: "pages", count: 0 });
  const { data, error } = useQuery({
    queryKey: ["sheet rows", useId()],
    queryFn: ({ signal }) => sheetRows(reply, org, signal, setProgress),
    gcTime: 0,
    staleTime: Infinity,
    retry: false,
  });
  const { name } = reply.operation;
  return (
    <Dialog label="Download as a sheet" onClose={onClose}>
      {data ? (
        <ExportChoices {...data} name={name} source={{ operation: name, params: reply.params }} onClose={onClose} />
      ) : error ? (
        <>
          <Notice tone="danger">The rows could not be fetched: {error.message}</Notice>
          <div className="dialog-actions">
            <button type="button" onClick={onClose}>
              Close
            </button>
          </div>
        </>
      ) : (
        <ProgressView progress={progress} onCancel={onClose} />
      )}
    </Dialog>
  );
}
