import { Link } from "wouter";
import { labelOf } from "../schema/labels";
import { kindHref } from "./links";
import { ObjectLink } from "./ObjectLink";
import type { Kind } from "./types";

export function Crumbs({ kind, parents, toList }: { kind: Kind; parents: string[]; toList: boolean }) {
  return (
    <nav aria-label="Breadcrumb" className="crumbs">
      <Link href="/o">Objects</Link>
      {parents.map((id, depth) => {
        const parent = kind.scope[depth]?.kind;
        return parent && <ObjectLink key={depth} kind={parent} id={id} parents={parents.slice(0, depth)} />;
      })}
      {toList && <Link href={kindHref(kind.name, parents)}>{labelOf(kind.plural)}</Link>}
    </nav>
  );
}
