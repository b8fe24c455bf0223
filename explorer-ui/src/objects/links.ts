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
