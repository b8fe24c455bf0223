import type { Reading } from "./types";
import type { SheetState } from "./useSheet";

const AUTOMATIC = "Work it out";
const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();

/** A setting with no choices is typed. */
export const READINGS: Record<keyof Reading, { label: string; unset?: string; choices?: Record<string, string> }> = {
  dateOrder: {
    label: "Dates",
    choices: { dmy: "Day first: 31/12/2026", mdy: "Month first: 12/31/2026", ymd: "Year first: 26/12/31" },
  },
  decimal: { label: "Decimals", choices: { point: "Point: 1,234.5", comma: "Comma: 1.234,5" } },
  timeZone: { label: "Time zone", unset: "UTC", choices: { [timeZone]: `Mine: ${timeZone}` } },
  delimiter: { label: "Separator", choices: { ",": "Comma", ";": "Semicolon", "\t": "Tab", "|": "Bar" } },
  sheet: { label: "Worksheet" },
  headerRow: { label: "Header row" },
};

interface Props {
  sheet: SheetState;
  setting: keyof Reading;
  /** For a setting whose choices depend on the file. */
  offered?: string[];
}

export function ReadingControl({ sheet, setting, offered }: Props) {
  const { label, unset = AUTOMATIC, choices } = READINGS[setting];
  const { reading } = sheet.settings;
  const options = offered?.map((name) => [name, name]) ?? (choices && Object.entries(choices));
  function set(text: string) {
    const value = setting === "headerRow" ? Number(text.replace(/\D/g, "").slice(0, 7)) : text;
    sheet.change({ reading: { ...reading, [setting]: value || undefined } });
  }
  const value = reading[setting] ?? "";
  return (
    <label className="field">
      <span className="hint">{label}</span>
      {options ? (
        <select value={value} onChange={({ target }) => set(target.value)}>
          <option value="">{unset}</option>
          {options.map(([choice, text]) => (
            <option key={choice} value={choice}>
              {text}
            </option>
          ))}
        </select>
      ) : (
        <input value={value} placeholder={unset} onChange={({ target }) => set(target.value)} />
      )}
    </label>
  );
}
