import { useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { exchange } from "../../api/client";
import { orgDataKey } from "../../api/queries";
import type { JsonObject } from "../../json/json";
import type { Reply } from "../reply";
import { referencesIn, withNames } from "./references";

/** Copies of the rows with names in the shown columns, so that sorting and filtering go by what is seen. */
export function useNamedRows(rows: JsonObject[], columns: string[], { operation: { path } }: Reply) {
  const references = useMemo(() => referencesIn(rows, columns, path ?? ""), [rows, columns, path]);
  const { data: names } = useQuery({
    queryKey: orgDataKey("names", references),
    queryFn: ({ signal }) => exchange<Record<string, string>>("POST", "/api/names", references, { signal }),
    enabled: references.length > 0,
  });
  return useMemo(() => {
    const originals = new Map<JsonObject, JsonObject>();
    if (!names) return { rows, originals };
    for (const row of rows) {
      const cells = columns
        .filter((column) => column !== "id")
        .map((key) => [key, withNames(row[key], names)] as const);
      originals.set({ ...row, ...Object.fromEntries(cells) }, row);
    }
    return { rows: [...originals.keys()], originals };
  }, [rows, columns, names]);
}
