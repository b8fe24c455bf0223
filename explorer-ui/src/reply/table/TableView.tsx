import { ArrowDown, ArrowUp, ArrowUpRight } from "lucide-react";
import { useDeferredValue, useMemo, useState, type ReactNode } from "react";
import type { JsonObject } from "../../json/json";
import { countOf, labelOf } from "../../schema/labels";
import { VirtualRows } from "../../ui/VirtualRows";
import { IdLink } from "../IdLink";
import type { Reply } from "../reply";
import { Cell, ownId } from "./Cell";
import { ColumnChooser } from "./ColumnChooser";
import { RowDialog } from "./RowDialog";
import { cellText, columnsOf, columnWidth, filterRows, flatColumnsOf, isDetail, sortRows, type Sort } from "./rows";
import { useNamedRows } from "./useNamedRows";

const FIRST_COLUMNS = 5;

const FIRST_FLAT_COLUMNS = 10;

interface Props {
  rows: JsonObject[];
  total: number | undefined;
  reply: Reply;
  /** Whether the rows were made for reading, with names beside ids. A task's are. */
  areFlat?: boolean;
  /** Further buttons. */
  children?: ReactNode;
}

export function TableView({ rows, total, reply, areFlat = reply.operation.method === null, children }: Props) {
  const all = useMemo(() => (areFlat ? flatColumnsOf(rows) : columnsOf(rows)), [rows, areFlat]);
  const [columns, setColumns] = useState(() =>
    areFlat
      ? all.filter((name, place) => place === 0 || !isDetail(name)).slice(0, FIRST_FLAT_COLUMNS)
      : all.slice(0, FIRST_COLUMNS),
  );
  const [filter, setFilter] = useState("");
  const [sort, setSort] = useState<Sort>();
  const [opened, setOpened] = useState<JsonObject>();
  const settledFilter = useDeferredValue(filter);
  const named = useNamedRows(rows, columns, reply);
  const sorted = useMemo(() => sortRows(named.rows, sort), [named, sort]);
  const shown = useMemo(() => filterRows(sorted, settledFilter), [sorted, settledFilter]);
  // The first column has the button that opens a row too.
  const widths = useMemo(
    () => columns.map((column, place) => columnWidth(named.rows, column) + (place === 0 ? 32 : 0)),
    [named, columns],
  );
  if (rows.length === 0) return <p className="empty">The list is empty.</p>;

  const toggleColumn = (name: string) =>
    setColumns(all.filter((other) => columns.includes(other) !== (other === name)));
  const sortBy = (column: string) =>
    setSort({
      column,
      direction: sort?.column === column && sort.direction === "ascending" ? "descending" : "ascending",
    });
  const minWidth = widths.reduce((sum, width) => sum + width, 0);
  const header = (
    <div role="row" className="table-row table-head" style={{ minWidth }}>
      {columns.map((column, place) => (
        <div
          key={column}
          role="columnheader"
          style={{ flex: widths[place] }}
          aria-sort={sort?.column === column ? sort.direction : undefined}
        >
          <button type="button" onClick={() => sortBy(column)}>
            {labelOf(column)}{" "}
            {sort?.column === column && (sort.direction === "ascending" ? <ArrowUp /> : <ArrowDown />)}
          </button>
        </div>
      ))}
    </div>
  );
  return (
    <>
      <div className="toolbar">
        <input
          type="search"
          aria-label="Filter rows"
          placeholder="Filter rows"
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
        />
        <span className="hint grow" role="status">
          {shown.length < rows.length && `${shown.length} of `}
          {countOf(rows.length, "row")}
          {total !== undefined && total > rows.length && ` on this page, ${total.toLocaleString("en")} in all`}
        </span>
        {children}
        <ColumnChooser columns={all.map((name) => [name, labelOf(name)])} chosen={columns} onToggle={toggleColumn} />
      </div>
      <VirtualRows
        rows={shown}
        rowHeight={36}
        header={header}
        role="table"
        aria-label="Results"
        aria-rowcount={shown.length + 1}
      >
        {(row, position, index) => (
          <div key={index} role="row" aria-rowindex={index + 2} className="table-row" style={{ ...position, minWidth }}>
            {columns.map((column, place) => {
              const text = cellText(row[column]);
              return (
                <div key={column} role="cell" style={{ flex: widths[place] }} title={text}>
                  {place === 0 && (
                    <IdLink
                      reply={reply}
                      {...ownId(named.originals.get(row) ?? row)}
                      label="Open its page"
                      otherwise={null}
                    >
                      <ArrowUpRight className="page-link" />
                    </IdLink>
                  )}
                  {place === 0 ? (
                    <button type="button" className="link" onClick={() => setOpened(named.originals.get(row) ?? row)}>
                      {text || "Open"}
                    </button>
                  ) : (
                    <Cell row={row} column={column} reply={reply} />
                  )}
                </div>
              );
            })}
          </div>
        )}
      </VirtualRows>
      {opened && <RowDialog row={opened} reply={reply} onClose={() => setOpened(undefined)} />}
    </>
  );
}
