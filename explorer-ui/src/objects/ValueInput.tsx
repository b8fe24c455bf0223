import type { ChangeEvent } from "react";
import { IdPicker } from "../form/IdPicker";
import { labelOf } from "../schema/labels";
import type { Editor } from "./types";

interface Props {
  id: string;
  label: string;
  editor: Omit<Editor, "path">;
  text: string;
  autoFocus?: boolean;
  onChange: (text: string) => void;
}

/** The control for one value. */
export function ValueInput({ id, label, editor: { takes, choices, source, unit }, text, autoFocus, onChange }: Props) {
  const control = {
    id,
    "aria-label": label,
    autoFocus,
    value: text,
    onChange: ({ target }: ChangeEvent<{ value: string }>) => onChange(target.value),
  };
  if (source) return <IdPicker source={source} control={control} onChoose={(choice) => onChange(choice.id)} />;
  if (takes === "lines") return <textarea {...control} rows={3} placeholder="One on each line" />;
  if (takes === "boolean" || takes === "choice") {
    const options = takes === "boolean" ? ["true", "false"] : (choices ?? []);
    return (
      <select {...control}>
        {!options.includes(text) && <option value={text}>{text || "Not set"}</option>}
        {options.map((option) => (
          <option key={option} value={option}>
            {takes === "boolean" ? (option === "true" ? "Yes" : "No") : labelOf(option)}
          </option>
        ))}
      </select>
    );
  }
  const input = <input {...control} type="text" inputMode={takes === "number" ? "decimal" : undefined} />;
  if (!unit) return input;
  return (
    <span className="stack">
      {input} <span className="hint">In {unit}</span>
    </span>
  );
}
