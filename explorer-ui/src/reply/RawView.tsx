import { useMemo } from "react";
import { printJson, type Json } from "../json/json";
import { VirtualRows } from "../ui/VirtualRows";

export function RawView({ value }: { value: Json }) {
  const lines = useMemo(() => (typeof value === "string" ? value : printJson(value, 2)).split("\n"), [value]);
  return (
    <VirtualRows rows={lines} rowHeight={20} className="code lines" role="group" aria-label="Raw reply">
      {(line, position, index) => (
        <div key={index} style={position}>
          {line}
        </div>
      )}
    </VirtualRows>
  );
}
