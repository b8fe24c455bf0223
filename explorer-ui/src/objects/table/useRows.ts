/** A kind's rows, at the cost of only the pages that are looked at. The whole list is read when it is short or asked for. */
import { useQueries, useQuery } from "@tanstack/react-query";
import { useMemo, useState } from "react";
import { ServerError } from "../../api/client";
import { readLines } from "../../api/lines";
import { orgDataKey } from "../../api/queries";
import { useDebounced } from "../../ui/useDebounced";
import { allObjectsUrl, kindUrl, readQuery } from "../queries";
import type { Kind, Row } from "../types";

/** A list of up to this many is read whole at once. */
const SHORT_LIST = 500;

interface Page {
  rows: Row[];
  size: number;
  total: number;
}

export interface Rows {
  /** With holes where a page has not been read. */
  rows: (Row | undefined)[] | undefined;
  total: number | undefined;
  /** Whether these are all the objects, or all that the platform found for the filter. */
  state: "whole" | "partial" | "searched";
  /** How many calls the rest would take, if that is known. */
  calls: number | undefined;
  /** How many rows have come, while the whole list is being read. */
  progress: number | undefined;
  error: Error | null;
  readAll: () => void;
  onView: (first: number, last: number) => void;
}

async function walk(url: string, most: number, signal: AbortSignal, onCount: (count: number) => void) {
  const [rows, enough] = [[] as Row[], new AbortController()];
  const failure = await readLines(url, { signal: AbortSignal.any([signal, enough.signal]) }, ({ items = [] }) => {
    for (const item of items) rows.push(item as unknown as Row);
    onCount(rows.length);
    if (rows.length > most) enough.abort();
  });
  if (failure && !enough.signal.aborted) throw new ServerError(failure);
  return { rows, isWhole: !failure };
}

export function useRows(kind: Kind, parents: string[], filter: string): Rows {
  const pageQuery = (number: number) => readQuery<Page | null>(kindUrl(kind.name, parents, `/pages/${number}`));
  const first = useQuery(pageQuery(1));
  const [wantsAll, setWantsAll] = useState(false);
  const [count, setCount] = useState(0);
  const page = first.data;
  const isOnePage = page ? page.total <= page.rows.length : false;
  const walks = page !== undefined && !isOnePage && (wantsAll || page === null || page.total <= SHORT_LIST);
  const url = allObjectsUrl(kind.name, parents);
  const all = useQuery({
    queryKey: orgDataKey(url, wantsAll),
    queryFn: ({ signal }) => walk(url, wantsAll ? Infinity : SHORT_LIST, signal, setCount),
    enabled: walks,
    staleTime: 15_000,
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });
  const walked = walks ? all.data : undefined;
  const isWhole = isOnePage || walked?.isWhole === true;

  const [view, setView] = useState("1 1");
  // Pages that are only scrolled past are not read.
  const inView = new Set(useDebounced(view, 120).split(" ").map(Number));
  const numbers = page && !walks && !isOnePage ? [...inView].filter((number) => number > 1) : [];
  const seen = useQueries({ queries: numbers.map(pageQuery) });

  const text = useDebounced(filter.trim(), 300);
  const searches = kind.hasSearch && !isWhole && text !== "" && (page ? !walks : walked !== undefined);
  const matchesUrl = `${kindUrl(kind.name, parents, "/matches")}${parents.length > 0 ? "&" : "?"}q=${encodeURIComponent(text)}`;
  const matches = useQuery({ ...readQuery<Row[]>(matchesUrl), enabled: searches });

  const whole = useMemo(
    () => walked?.rows ?? (isOnePage ? page?.rows.filter((row) => !row.isDeleted) : undefined),
    [walked, isOnePage, page],
  );
  function sparse({ rows, size, total }: Page) {
    const held = new Array<Row | undefined>(total);
    rows.forEach((row, place) => (held[place] = row));
    seen.forEach(({ data }, at) =>
      data?.rows.forEach((row, place) => (held[((numbers[at] ?? 1) - 1) * size + place] = row)),
    );
    return held;
  }
  return {
    rows: searches ? matches.data : (whole ?? (page ? sparse(page) : undefined)),
    total: isWhole ? whole?.length : page?.total,
    state: isWhole ? "whole" : searches ? "searched" : "partial",
    calls: page ? Math.ceil(page.total / page.size) : undefined,
    progress: walks && all.isFetching && !walked ? count : undefined,
    error: [first, all, matches, ...seen].find(({ error }) => error)?.error ?? null,
    readAll: () => setWantsAll(true),
    onView: (...places) => page && setView(places.map((place) => Math.floor(place / page.size) + 1).join(" ")),
  };
}
