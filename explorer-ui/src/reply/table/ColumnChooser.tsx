import { Columns3 } from "lucide-react";

interface Props {
  columns: [name: string, label: string][];
  chosen: string[];
  onToggle: (name: string) => void;
}

export function ColumnChooser({ columns, chosen, onToggle }: Props) {
  return (
    <details className="columns">
      <summary>
        <Columns3 /> Columns
      </summary>
      <div className="popup">
        {columns.map(([name, label]) => (
          <label key={name}>
            <input type="checkbox" checked={chosen.includes(name)} onChange={() => onToggle(name)} /> {label}
          </label>
        ))}
      </div>
    </details>
  );
}
