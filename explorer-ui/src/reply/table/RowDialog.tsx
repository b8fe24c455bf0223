import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { neighboursQuery } from "../../api/queries";
import { OperationLine } from "../../catalog/OperationList";
import { printJson, type JsonObject } from "../../json/json";
import { nameOf } from "../../json/names";
import { operationLink } from "../../share/links";
import { CopyButton } from "../../ui/CopyButton";
import { Dialog } from "../../ui/Dialog";
import type { Reply } from "../reply";
import { TreeView } from "../tree/TreeView";
import { relatedTo } from "./related";

export function RowDialog({ row, reply, onClose }: { row: JsonObject; reply: Reply; onClose: () => void }) {
  const { data: neighbours = [] } = useQuery(neighboursQuery(reply.operation));
  const related = relatedTo(row, reply, neighbours);
  const title = nameOf(row) ?? "Details";
  return (
    <Dialog label={title} className="row-dialog" onClose={onClose}>
      <h2>{title}</h2>
      <div className="pair">
        <div className="panel">
          <TreeView value={row} reply={reply} />
        </div>
        {related.length > 0 && (
          <ul className="panel rows" aria-label="Related operations">
            {related.map(({ operation, params }) => (
              <li key={operation.name}>
                <Link href={operationLink(operation.name, params, reply.operation.input)}>
                  <OperationLine operation={operation} />
                </Link>
              </li>
            ))}
          </ul>
        )}
      </div>
      <div className="dialog-actions">
        <CopyButton label="Copy JSON" text={() => printJson(row, 2)} />
        <button type="button" onClick={onClose}>
          Close
        </button>
      </div>
    </Dialog>
  );
}
