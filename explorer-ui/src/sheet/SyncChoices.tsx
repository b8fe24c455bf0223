import type { SyncSettings } from "./types";
import type { SheetState } from "./useSheet";

/** How rows find their objects, and what becomes of the objects that the sheet lacks. */
export function SyncChoices({ sheet, sync }: { sheet: SheetState; sync: SyncSettings }) {
  const columns = sheet.overview?.columns.filter(({ place }) => place !== null) ?? [];
  const change = (changes: SyncSettings) => sheet.change({ sync: { ...sync, ...changes } });
  const [field = "", value = ""] = sync.within?.[0] ?? [];
  return (
    <section aria-label="Matching" className="members">
      <h2>Matching</h2>
      <div className="readings">
        <label className="stack">
          Match rows by
          <select value={sync.key ?? ""} onChange={({ target }) => change({ key: target.value || undefined })}>
            <option value="">Email or name</option>
            {columns.map(({ header }) => (
              <option key={header}>{header}</option>
            ))}
          </select>
        </label>
        <label className="stack">
          What the sheet lacks
          <select
            value={sync.missing ?? ""}
            onChange={({ target }) => change({ missing: target.value || undefined, within: undefined })}
          >
            <option value="">Leave alone</option>
            <option value="deactivate">Deactivate</option>
            <option value="delete">Delete</option>
          </select>
        </label>
        {sync.missing && (
          <label className="stack">
            Only where
            <select
              value={field}
              onChange={({ target }) => change({ within: target.value ? [[target.value, value]] : undefined })}
            >
              <option value="">Anywhere</option>
              {columns.map(({ header, place }) => (
                <option key={header} value={place ?? ""}>
                  {header}
                </option>
              ))}
            </select>
          </label>
        )}
        {field && (
          <label className="stack">
            Is
            <input type="text" value={value} onChange={({ target }) => change({ within: [[field, target.value]] })} />
          </label>
        )}
      </div>
    </section>
  );
}
