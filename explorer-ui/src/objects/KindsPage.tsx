import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { labelOf } from "../schema/labels";
import { useTitle } from "../shell/useTitle";
import { Loading } from "../ui/Loading";
import { useQueryState } from "../ui/useQueryState";
import { kindHref } from "./links";
import { kindsQuery } from "./queries";

export function KindsPage() {
  const { data: kinds } = useQuery({ ...kindsQuery, throwOnError: true });
  const [filter, setFilter] = useQueryState("q");
  useTitle("Objects");
  if (!kinds) return <Loading />;
  const groups = new Map<string, typeof kinds>([["Common", []]]);
  for (const kind of kinds.toSorted((a, b) => a.area.localeCompare(b.area))) {
    const group = kind.featured ? "Common" : kind.area;
    const isWanted = `${labelOf(kind.plural)} ${kind.area}`.toLowerCase().includes(filter.trim().toLowerCase());
    if (isWanted) groups.set(group, [...(groups.get(group) ?? []), kind]);
  }
  return (
    <div className="page">
      <h1>Objects</h1>
      <input
        type="search"
        aria-label="Filter kinds"
        placeholder="Filter kinds"
        value={filter}
        onChange={({ target }) => setFilter(target.value)}
      />
      {[...groups].map(
        ([group, members]) =>
          members.length > 0 && (
            <section key={group} className="kind-group" aria-label={group}>
              <h2>{group}</h2>
              <ul className="areas">
                {members.map(({ name, plural }) => (
                  <li key={name}>
                    <Link href={kindHref(name)}>{labelOf(plural)}</Link>
                  </li>
                ))}
              </ul>
            </section>
          ),
      )}
    </div>
  );
}
