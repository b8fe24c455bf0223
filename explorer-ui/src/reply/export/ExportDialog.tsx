import { useMemo, useState } from "react";
import { download, type SheetFormat } from "../../api/download";
import { printJson, type Json, type JsonObject } from "../../json/json";
import { countOf } from "../../schema/labels";
import { Dialog } from "../../ui/Dialog";
import { Notice } from "../../ui/Notice";
import { SheetButtons } from "../../ui/SheetButtons";
import { exportColumns } from "./columns";

interface Props {
  rows: Json[];
  /** Whether the list has pages that were not fetched. */
  hasMore?: boolean;
  isIncomplete?: boolean;
  /** For the file. */
  name: string;
  /** The call that gave the rows. The server tells by it whether the sheet may be edited and fed back. */
  source?: { operation: string; params: JsonObject };
  onClose: () => void;
}

/** The rows go back to the server, since running a job or a task again could give others, or write twice. */
export function ExportDialog({ rows, hasMore, isIncomplete, name, source, onClose }: Props) {
  const all = useMemo(() => exportColumns(rows), [rows]);
  const [leftOut, setLeftOut] = useState<ReadonlySet<string>>(new Set());
  const columns = all.filter((name) => !leftOut.has(name));
  const toggle = (name: string) => setLeftOut(new Set(all.filter((other) => leftOut.has(other) !== (other === name))));

  function save(format: SheetFormat) {
    const lines: Json[] = [{ format, columns: leftOut.size > 0 ? columns : [], ...source }, ...rows];
    const body = new Blob(lines.map((line) => `${printJson(line)}\n`));
    return download("/api/sheets/export", { method: "POST", body }, `${name}.${format}`);
  }
  return (
    <Dialog label="Download as a sheet" onClose={onClose}>
      <h2>Download {countOf(rows.length, "row")}</h2>
      {hasMore && (
        <Notice tone="warning">
          This is one page of a longer list. For the rest, close this and press <strong>Fetch all pages</strong>.
        </Notice>
      )}
      {isIncomplete && <Notice tone="warning">This list is incomplete, so the sheet will be too.</Notice>}
      <p className="wrap">
        <span className="hint grow" role="status">
          {columns.length} of {countOf(all.length, "column")}
        </span>
        <button type="button" className="chip" onClick={() => setLeftOut(new Set())}>
          All
        </button>
        <button type="button" className="chip" onClick={() => setLeftOut(new Set(all))}>
          None
        </button>
      </p>
      <div className="column-choice" role="group" aria-label="Columns">
        {all.map((name) => (
          <label key={name} className="check">
            <input type="checkbox" checked={!leftOut.has(name)} onChange={() => toggle(name)} /> {name}
          </label>
        ))}
      </div>
      <div className="dialog-actions">
        <button type="button" onClick={onClose}>
          Close
        </button>
        <SheetButtons what="Save" disabled={columns.length === 0} save={save} />
      </div>
    </Dialog>
  );
}
