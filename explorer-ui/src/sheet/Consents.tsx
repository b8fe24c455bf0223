import { sentence } from "../schema/labels";
import { Notice } from "../ui/Notice";
import type { SheetState } from "./useSheet";

export function ReplaceConsent({ sheet: { settings, planning, change } }: { sheet: SheetState }) {
  const reason = settings.replace ?? planning?.plan?.totals.replaces;
  if (!reason) return null;
  return (
    <Notice tone="danger">
      <strong>This wipes whatever the sheet does not give, and cannot be undone.</strong>
      <p>{sentence(reason)}</p>
      <label className="check">
        <input
          type="checkbox"
          checked={settings.replace !== undefined}
          onChange={({ target }) => change({ replace: target.checked ? reason : undefined })}
        />
        Replace the objects anyway
      </label>
    </Notice>
  );
}

export function UnknownKeysConsent({ sheet: { settings, planning, change } }: { sheet: SheetState }) {
  const { allowUnknownKeys = false } = settings;
  if (!allowUnknownKeys && !planning?.entries.some(({ error }) => error?.remedy === "allowUnknownKeys")) return null;
  return (
    <Notice tone="warning">
      <strong>A key in this sheet looks misspelt.</strong>
      <label className="check">
        <input
          type="checkbox"
          checked={allowUnknownKeys}
          onChange={({ target }) => change({ allowUnknownKeys: target.checked })}
        />
        Send unknown keys
      </label>
    </Notice>
  );
}

const STARTS = [
  ["resume", "Resume it: send only the rows that have not had their turn"],
  ["restart", "Send every row again, which may repeat changes"],
] as const;

/** `earlier` says which run there was, if the user has not been asked yet. */
export function StartChoice({
  sheet: { settings, planning, change },
  earlier,
}: {
  sheet: SheetState;
  earlier: string | undefined;
}) {
  if (settings.start === "afresh" && !earlier) return null;
  const hasFinished = Boolean(planning?.plan?.totals.repeats) && !planning?.plan?.totals.interrupted;
  const starts = STARTS.filter(([start]) => start === "restart" || start === settings.start || !hasFinished);
  return (
    <Notice tone={settings.start === "resume" ? "info" : "warning"}>
      <fieldset>
        <legend>
          <strong>{earlier ?? "What should become of the earlier run of this sheet?"}</strong>
        </legend>
        {starts.map(([start, label]) => (
          <label key={start} className="check">
            <input type="radio" name="start" checked={settings.start === start} onChange={() => change({ start })} />
            {label}
          </label>
        ))}
      </fieldset>
    </Notice>
  );
}
