import { ArrowDown, ArrowUp, Download } from "lucide-react";
import { useDeferredValue, useMemo, useState } from "react";
import { Link } from "wouter";
import { parseJson } from "../../json/json";
import { ExportDialog } from "../../reply/export/ExportDialog";
import { ColumnChooser } from "../../reply/table/ColumnChooser";
import { countOf } from "../../schema/labels";
import { Loading } from "../../ui/Loading";
import { useQueryState } from "../../ui/useQueryState";
import { VirtualRows } from "../../ui/VirtualRows";
import { kindHref, nounOf, objectHref } from "../links";
import { ReadFailure } from "../ReadFailure";
import { shownText, titleOf } from "../shown";
import { ShownValue } from "../ShownValue";
import type { Field, Kind, Row } from "../types";
import { useDraft } from "../useDraft";
import { GridActions, GridCell, useGrid } from "./grid";
import { filtered, sorted } from "./order";
import { Selection } from "./Selection";
import { useRows } from "./useRows";

const FIRST_COLUMNS = 6;
const COLUMN_WIDTH = 150;
/** The first column of a kind whose objects have no name. */
const NAME: Field = { field: "", within: [], words: "name", title: null, featured: true, editor: null };

export function ObjectTable({ kind, parents }: { kind: Kind; parents: string[] }) {
  const [filter, setFilter] = useQueryState("q");
  const [sort, setSort] = useQueryState("sort");
  const [chosen, setChosen] = useQueryState("columns");
  const [selected, setSelected] = useDraft<string[]>(`selected ${kindHref(kind.name, parents)}`, []);
  const [exporting, setExporting] = useState(false);
  const grid = useGrid(kind, parents);
  const list = useRows(kind, parents, filter);
  const { rows, state, total, progress } = list;

  const columns = useMemo(() => {
    const usual = kind.fields.filter(({ featured }) => featured);
    const [name, ...others] =
      usual[0]?.field === kind.nameField ? usual : [{ ...NAME, field: kind.nameField }, ...usual];
    const wanted = kind.fields.filter(({ field }) => field !== kind.nameField && chosen.split(",").includes(field));
    return [name ?? NAME, ...(chosen ? wanted : others.slice(0, kind.isGrid ? undefined : FIRST_COLUMNS - 1))];
  }, [kind, chosen]);
  const settledFilter = useDeferredValue(filter);
  const isSparse = state === "partial" && !settledFilter;
  const shown = useMemo(() => {
    if (isSparse || !rows) return rows;
    const read = rows.filter((row) => row !== undefined);
    const names = columns.map(({ field }) => field);
    return sorted(state === "searched" ? read : filtered(read, names, settledFilter), sort);
  }, [rows, state, isSparse, columns, settledFilter, sort]);
  const isSelected = useMemo(() => new Set(selected), [selected]);

  if (!shown) return list.error ? <ReadFailure error={list.error} needs={kind.needs} /> : <Loading />;
  const canSelect = kind.update !== null || kind.delete !== null;
  const isComplete = state !== "partial";
  const loaded = () => shown.filter((row): row is Row => row !== undefined && !row.isDeleted);
  const style = { minWidth: columns.length * COLUMN_WIDTH + 40 };
  const direction = (field: string) =>
    isSparse ? undefined : sort === field ? "ascending" : sort === `-${field}` ? "descending" : undefined;
  const toggleColumn = (name: string) =>
    setChosen(
      kind.fields
        .flatMap(({ field }) => (columns.some((own) => own.field === field) !== (field === name) ? field : []))
        .join(",") || kind.nameField,
    );
  const header = (
    <div role="row" className="table-row table-head" style={style}>
      {canSelect && (
        <div role="columnheader" className="tick">
          <span className="unseen">Selected</span>
          <input
            type="checkbox"
            aria-label="Select all that are listed"
            disabled={!isComplete}
            checked={isComplete && selected.length > 0 && loaded().every(({ id }) => isSelected.has(id ?? ""))}
            onChange={({ target }) => setSelected(target.checked ? loaded().flatMap(({ id }) => id ?? []) : [])}
          />
        </div>
      )}
      {columns.map((column) => (
        <div key={column.field} role="columnheader" aria-sort={direction(column.field)}>
          <button
            type="button"
            disabled={!isComplete}
            title={isComplete ? titleOf(column) : "Load all rows to sort them"}
            onClick={() => setSort(sort === column.field ? `-${column.field}` : column.field)}
          >
            {titleOf(column)} {direction(column.field) && (sort === column.field ? <ArrowUp /> : <ArrowDown />)}
          </button>
        </div>
      ))}
    </div>
  );
  function count() {
    if (progress !== undefined) return `Loading… ${countOf(progress, "row")}`;
    if (state === "searched") return `The first ${countOf(shown?.length ?? 0, "row")} found by name`;
    if (state === "partial" && (!isSparse || total === undefined))
      return `${countOf(shown?.length ?? 0, "row")} of those loaded`;
    return `${shown?.length === total ? "" : `${shown?.length.toLocaleString("en")} of `}${countOf(total ?? 0, "row")}`;
  }
  return (
    <>
      <div className="toolbar wrap">
        <input
          type="search"
          aria-label="Filter rows"
          placeholder="Filter rows"
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
        />
        <span className="hint grow count" role="status">
          {count()}
        </span>
        {state !== "whole" && progress === undefined && (
          <button type="button" onClick={list.readAll}>
            Load all{list.calls !== undefined && ` (${countOf(list.calls, "call")})`}
          </button>
        )}
        <ColumnChooser
          columns={kind.fields.filter(({ field }) => field !== kind.nameField).map((own) => [own.field, titleOf(own)])}
          chosen={columns.map(({ field }) => field)}
          onToggle={toggleColumn}
        />
        <button type="button" disabled={!isComplete || shown.length === 0} onClick={() => setExporting(true)}>
          <Download /> Download
        </button>
      </div>
      {kind.isGrid && <GridActions kind={kind} grid={grid} />}
      {selected.length > 0 && (
        <Selection kind={kind} parents={parents} ids={selected} onClear={() => setSelected([])} />
      )}
      {list.error && <ReadFailure error={list.error} needs={kind.needs} />}
      {shown.length === 0 ? (
        <p className="empty">{filter ? "Nothing matches." : `There is no ${nounOf(kind.name)} here.`}</p>
      ) : (
        <VirtualRows
          rows={shown}
          rowHeight={38}
          header={header}
          onView={isSparse ? list.onView : undefined}
          className="object-table"
          role="table"
          aria-label="Objects"
          aria-rowcount={shown.length + 1}
        >
          {(row, position, index) => (
            <div
              key={index}
              role="row"
              aria-rowindex={index + 2}
              className="table-row"
              style={{ ...position, ...style }}
            >
              {canSelect && (
                <div role="cell" className="tick">
                  {row?.id && !row.isDeleted && (
                    <input
                      type="checkbox"
                      aria-label={`Select ${row.name ?? nounOf(kind.name)}`}
                      checked={isSelected.has(row.id)}
                      onChange={({ target }) =>
                        setSelected(
                          target.checked ? [...selected, row.id ?? ""] : selected.filter((id) => id !== row.id),
                        )
                      }
                    />
                  )}
                </div>
              )}
              {columns.map((column, place) => (
                <div key={column.field} role="cell" title={shownText(row?.cells[column.field])}>
                  {!row ? (
                    place === 0 && <span className="hint">Loading…</span>
                  ) : place === 0 && row.id ? (
                    <Link href={objectHref({ kind: kind.name, id: row.id, parents })}>
                      {row.name ?? `Unnamed ${nounOf(kind.name)}`}{" "}
                      {row.isDeleted && <span className="badge">Deleted</span>}
                    </Link>
                  ) : kind.isGrid && kind.update ? (
                    <GridCell row={row} column={column} grid={grid} />
                  ) : (
                    <ShownValue value={row.cells[column.field]} inLine />
                  )}
                </div>
              ))}
            </div>
          )}
        </VirtualRows>
      )}
      {exporting && (
        <ExportDialog
          rows={loaded().flatMap(({ id, item }) =>
            selected.length === 0 || isSelected.has(id ?? "") ? [parseJson(item)] : [],
          )}
          notes={
            selected.length > 0
              ? ["These are the selected rows."]
              : filter
                ? ["These are the rows that the filter shows."]
                : []
          }
          name={kind.plural}
          source={kind.list ?? undefined}
          onClose={() => setExporting(false)}
        />
      )}
    </>
  );
}
