import { labelOf } from "../schema/labels";

export interface ObjectRef {
  kind: string;
  id: string;
  /** The ids of the objects that it is nested in, outermost first, such as a row's table. */
  parents?: string[];
}

function query(parents: string[] = []): string {
  const search = new URLSearchParams(parents.map((id) => ["in", id])).toString();
  return search && `?${search}`;
}

export const kindHref = (kind: string, parents?: string[]): string => `/o/${encodeURIComponent(kind)}${query(parents)}`;

export const objectHref = ({ kind, id, parents }: ObjectRef): string =>
  `${kindHref(kind)}/${encodeURIComponent(id)}${query(parents)}`;

/** Stands for the id of an object of which there is only one. */
export const ONLY_ONE = "-";

/** For the middle of a sentence. */
export const nounOf = (kind: string): string =>
  labelOf(kind).replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase());
