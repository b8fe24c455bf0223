import { TIME_ZONE } from "../api/client";
import type { Reading } from "./types";

const AUTOMATIC = "Work it out";

const ENCODINGS = {
  "windows-1252": "Western European (Windows-1252)",
  "windows-1250": "Central European (Windows-1250)",
  "windows-1257": "Baltic (Windows-1257)",
  "windows-1251": "Cyrillic (Windows-1251)",
  "windows-1253": "Greek (Windows-1253)",
  "windows-1254": "Turkish (Windows-1254)",
  "windows-1255": "Hebrew (Windows-1255)",
  "windows-1256": "Arabic (Windows-1256)",
  "windows-1258": "Vietnamese (Windows-1258)",
  "windows-874": "Thai (Windows-874)",
  shift_jis: "Japanese (Shift JIS)",
  "euc-kr": "Korean (EUC-KR)",
  gb18030: "Simplified Chinese (GB 18030)",
  big5: "Traditional Chinese (Big5)",
  macintosh: "Western European (Mac)",
  "utf-16le": "UTF-16, little-endian",
  "utf-16be": "UTF-16, big-endian",
};

const ZONES = Object.fromEntries(["UTC", ...Intl.supportedValuesOf("timeZone")].map((zone) => [zone, zone]));

/** A setting with no choices is typed. */
export const READINGS: Record<keyof Reading, { label: string; unset?: string; choices?: Record<string, string> }> = {
  dateOrder: {
    label: "Dates",
    choices: { dmy: "Day first: 31/12/2026", mdy: "Month first: 12/31/2026", ymd: "Year first: 26/12/31" },
  },
  decimal: { label: "Decimals", choices: { point: "Point: 1,234.5", comma: "Comma: 1.234,5" } },
  timeZone: { label: "Time zone", unset: `Mine: ${TIME_ZONE}`, choices: ZONES },
  delimiter: { label: "Separator", choices: { ",": "Comma", ";": "Semicolon", "\t": "Tab", "|": "Bar" } },
  sheet: { label: "Worksheet" },
  headerRow: { label: "Header row" },
  encoding: { label: "Encoding", unset: "UTF-8", choices: ENCODINGS },
  hiddenRows: { label: "Hidden rows", unset: "Ask", choices: { skip: "Skip them", include: "Include them" } },
};

/** The setting that gets past a failure with this remedy, if one does. */
export const settingFor = (remedy: string | undefined): keyof Reading | undefined =>
  (Object.keys(READINGS) as (keyof Reading)[]).find((setting) => setting === remedy);

interface Props {
  setting: keyof Reading;
  reading: Reading;
  onChange: (reading: Reading) => void;
  /** For a setting whose choices depend on the file. */
  offered?: string[];
}

export function ReadingSelect({ setting, reading, onChange, offered }: Props) {
  const { label, unset = AUTOMATIC, choices } = READINGS[setting];
  const options = offered?.map((name) => [name, name]) ?? (choices && Object.entries(choices));
  function set(text: string) {
    const value = setting === "headerRow" ? Number(text.replace(/\D/g, "").slice(0, 7)) : text;
    onChange({ ...reading, [setting]: value || undefined });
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
