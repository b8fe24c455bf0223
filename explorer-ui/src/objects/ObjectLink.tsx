import { Link } from "wouter";
import { nounOf, objectHref, type ObjectRef } from "./links";
import { useName } from "./names";

/** A link to an object's page, by its name. */
export function ObjectLink({ name: known, ...object }: ObjectRef & { name?: string | null }) {
  const name = useName(object.kind, object.id, known);
  return (
    <Link href={objectHref(object)} className="object-link">
      {name ?? (name === null ? `Unnamed ${nounOf(object.kind)}` : "…")}
    </Link>
  );
}
