import type { ObjectRef } from "./links";

export function ObjectPage({ kind, id }: Required<ObjectRef>) {
  return <h1>{`${kind} ${id}`}</h1>;
}
