/** What the search box lists: objects, tables of a kind, and operations. */
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { searchQuery } from "../api/queries";
import type { OperationSummary } from "../api/types";
import { kindHref, objectHref } from "../objects/links";
import { kindsQuery } from "../objects/queries";
import { countOf, labelOf } from "../schema/labels";
import { operationLink } from "../share/links";
import { ObjectLine, useFoundObjects, type FoundObject } from "./objectSearch";
import { OperationLine } from "./OperationList";

export interface Result {
  href: string;
  line: ReactNode;
}

export const objectResult = (object: FoundObject): Result => ({
  href: objectHref(object),
  line: <ObjectLine object={object} />,
});

export const operationResult = (operation: OperationSummary): Result => ({
  href: operationLink(operation.name),
  line: <OperationLine operation={operation} />,
});

const letters = (text: string) => text.toLowerCase().replace(/^(all|list) |[\s-]/g, "");

/** Within an area, there are only operations. `everywhere` looks for an id in every kind. */
export function useResults(text: string, area?: string, everywhere = false) {
  const operations = useQuery(searchQuery(text, area));
  const isOperation = operations.data?.[0]?.name === text;
  const found = useFoundObjects(area || isOperation ? "" : text, everywhere ? { everywhere: "true" } : {});
  const { data: kinds = [] } = useQuery({ ...kindsQuery, enabled: !area && text !== "" });
  const tables = kinds.filter(
    ({ name, plural }) => !area && [name, plural].some((own) => letters(own) === letters(text)),
  );
  const results: Result[] = [
    ...tables.map(({ name, plural }) => ({
      href: kindHref(name),
      line: <ObjectLine object={{ kind: "table", id: "", name: labelOf(plural) }} />,
    })),
    ...found.objects.map(objectResult),
  ];
  if (found.otherKinds > 0) {
    const href = `/?${new URLSearchParams({ q: text, everywhere: "true" }).toString()}`;
    results.push({
      href,
      line: `No common kind has this ID. Look in the others, at up to ${countOf(found.otherKinds, "call")}`,
    });
  }
  // No words were typed, so the commonest operations would only mislead.
  const isAboutAnObject = /^[^a-z]*$|^\S+@\S+$|^[\da-f-]{36}$/i.test(text) && /[\d@]/.test(text);
  return {
    results: [...results, ...(isAboutAnObject ? [] : (operations.data ?? []).map(operationResult))],
    problems: [...found.problems, ...(operations.error ? [operations.error.message] : [])],
    isSettled: found.isSettled && !operations.isFetching,
    empty: "Nothing has that number, address or ID. Conversations are searched for the last 31 days.",
  };
}
