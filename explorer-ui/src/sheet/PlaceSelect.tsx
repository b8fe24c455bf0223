import { useQuery } from "@tanstack/react-query";
import { getJson } from "../api/client";
import type { Place } from "./types";
import type { SheetState } from "./useSheet";

/** No place has a space. */
const PASS_OVER = "pass over";

export function PlaceSelect({ sheet, header, label }: { sheet: SheetState; header: string; label: string }) {
  const url = `${sheet.url}/places`;
  const { data: places = [] } = useQuery({ queryKey: [url], queryFn: () => getJson<Place[]>(url) });
  const { mapping } = sheet.settings;
  const { columns = [], problems = [] } = sheet.overview ?? {};
  const found = columns.find((column) => column.header === header)?.place;
  const isUnsettled = problems.some(({ column, row }) => column === header && row === null);
  const chosen = mapping.has(header) ? mapping.get(header) : found;
  const value = chosen ?? (isUnsettled && !mapping.has(header) ? "" : PASS_OVER);
  const choose = (place: string) =>
    sheet.change({ mapping: new Map(mapping).set(header, place === PASS_OVER ? null : place) });
  return (
    <select aria-label={label} aria-invalid={isUnsettled} value={value} onChange={({ target }) => choose(target.value)}>
      {value === "" && <option value="">Choose…</option>}
      <option value={PASS_OVER}>Do not use</option>
      {chosen && !places.some(({ place }) => place === chosen) && (
        <option value={chosen}>{chosen.replace(/^body\./, "")}</option>
      )}
      {places.map(({ place, label }) => (
        <option key={place} value={place}>
          {label}
        </option>
      ))}
    </select>
  );
}
