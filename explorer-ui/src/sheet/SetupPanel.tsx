import { ChevronRight } from "lucide-react";
import { useMemo, useState } from "react";
import { download } from "../api/download";
import { ParamsForm } from "../form/ParamsForm";
import { SheetButtons } from "../ui/SheetButtons";
import { DropZone } from "./DropZone";
import { forAllRows } from "./fixed";
import { PlaceSelect } from "./PlaceSelect";
import { ReadingControl } from "./ReadingControl";
import { READINGS } from "./ReadingSelect";
import { SyncChoices } from "./SyncChoices";
import type { Reading } from "./types";
import type { SheetState } from "./useSheet";

/** A file with more is the wrong file, and each column's list of places is long. */
const MOST_COLUMNS = 200;

function Columns({ sheet }: { sheet: SheetState }) {
  const columns = sheet.overview?.columns ?? [];
  if (columns.length === 0) return null;
  return (
    <section aria-label="Columns" className="members">
      <h2>Columns</h2>
      <ul className="mapping">
        {columns.slice(0, MOST_COLUMNS).map(({ header, sample }, index) => (
          <li key={index}>
            <span className="stack">
              <span className="one-line" title={header}>
                {header}
              </span>
              <span className="hint one-line">{sample}</span>
            </span>
            <PlaceSelect sheet={sheet} header={header} label={`What ${header} fills`} />
          </li>
        ))}
      </ul>
      {columns.length > MOST_COLUMNS && <p className="hint">Only the first {MOST_COLUMNS} are listed.</p>}
    </section>
  );
}

function Readings({ sheet }: { sheet: SheetState }) {
  const [open, setOpen] = useState(false);
  const count = Object.values(sheet.settings.reading).filter(Boolean).length;
  return (
    <section className="members">
      <h2>
        <button type="button" className="disclosure" aria-expanded={open} onClick={() => setOpen(!open)}>
          <ChevronRight /> How to read the file {count > 0 && <span className="badge">{count} set</span>}
        </button>
      </h2>
      <div className="readings" hidden={!open}>
        {(Object.keys(READINGS) as (keyof Reading)[]).map((setting) => (
          <ReadingControl key={setting} sheet={sheet} setting={setting} />
        ))}
      </div>
    </section>
  );
}

export function SetupPanel({ sheet }: { sheet: SheetState }) {
  const { operation, settings, run } = sheet;
  const form = useMemo(() => forAllRows(operation), [operation]);
  const isRunning = run !== undefined && !run.ended;
  const template = `${sheet.url}/template`;
  return (
    <section className="panel" aria-label="Sheet">
      <div className="panel-bar wrap">
        <h2 className="grow">Sheet</h2>
        {!settings.sync && (
          <SheetButtons
            what="Template"
            save={(format) => download(`${template}?format=${format}`, {}, `${operation.name}.${format}`)}
          />
        )}
      </div>
      <div className="panel-body">
        <fieldset className="setup" disabled={isRunning}>
          <DropZone file={settings.file} disabled={isRunning} onChoose={sheet.choose} />
          <Columns sheet={sheet} />
          {settings.sync ? (
            <SyncChoices sheet={sheet} sync={settings.sync} />
          ) : (
            <section aria-label="Values for all rows" className="members">
              <h2>
                Values for all rows <span className="hint">for what no column gives</span>
              </h2>
              <ParamsForm
                id="fixed"
                operation={form}
                draft={settings.fixed}
                current={{}}
                start={{}}
                problems={[]}
                onChange={(fixed) => sheet.change({ fixed })}
                onSubmit={() => undefined}
              />
            </section>
          )}
          {settings.file && <Readings sheet={sheet} />}
        </fieldset>
      </div>
    </section>
  );
}
