import { shownText } from "../shown";
import type { Row } from "../types";

const collator = new Intl.Collator(undefined, { numeric: true });

export function filtered(rows: Row[], columns: string[], filter: string): Row[] {
  const wanted = filter.trim().toLowerCase();
  if (!wanted) return rows;
  return rows.filter(
    ({ id, cells }) =>
      id === wanted || columns.some((column) => shownText(cells[column]).toLowerCase().includes(wanted)),
  );
}

/** `sort` is a column, with a minus in front for descending. */
export function sorted(rows: Row[], sort: string): Row[] {
  if (!sort) return rows;
  const [sign, column] = sort.startsWith("-") ? [-1, sort.slice(1)] : [1, sort];
  const keyed = rows.map((row) => {
    const cell = row.cells[column];
    return {
      row,
      text: shownText(cell),
      number: typeof cell === "object" && "number" in cell ? Number(cell.number) : NaN,
    };
  });
  return keyed.sort((a, b) => sign * (a.number - b.number || collator.compare(a.text, b.text))).map(({ row }) => row);
}
