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
  /** What was left out on purpose, or by the platform's defaults. */
  notes?: string[];
  /** Why these are not all the rows. */
  incomplete?: string;
  /** For the file. */
  name: string;
  /** The call that gave the rows. The server tells by it whether the sheet may be edited and fed back. */
  source?: { operation: string; params: JsonObject };
  onClose: () => void;
}

export function ExportDialog(props: Props) {
  return (
    <Dialog label="Download as a sheet" onClose={props.onClose}>
      <ExportChoices {...props} />
    </Dialog>
  );
}

/** The rows go back to the server, since running a job or a task again could give others, or write twice. */
export function ExportChoices({ rows, notes, incomplete, name, source, onClose }: Props) {
  const all = useMemo(() => exportColumns(rows), [rows]);
  const [leftOut, setLeftOut] = useState<ReadonlySet<string>>(new Set());
  const columns = all.filter((name) => !leftOut.has(name));
  const toggle = (name: string) => setLeftOut(new Set(all.filter((other) => leftOut.has(other) !== (other === name))));

  function save(format: SheetFormat) {
    const lines: Json[] = [{ format, columns: leftOut.size > 0 ? columns : [], ...source }, ...rows];
    const body = new Blob(lines.map((line) => `${printJson(line)}\n`));
    const fileName = `${name}${incomplete === undefined ? "" : ".incomplete"}.${format}`;
    return download("/api/sheets/export", { method: "POST", body }, fileName);
  }
  return (
    <>
      <h2>Download {countOf(rows.length, "row")}</h2>
      {incomplete !== undefined && (
        <Notice tone="warning">
          <strong>This list is incomplete, and the file’s name will say so.</strong> {incomplete}
        </Notice>
      )}
      {notes?.map((note) => (
        <Notice key={note} tone="info">
          {note}
        </Notice>
      ))}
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
    </>
  );
}
