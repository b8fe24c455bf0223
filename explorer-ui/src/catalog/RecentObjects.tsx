import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { kindHref, objectHref } from "../objects/links";
import { kindsQuery } from "../objects/queries";
import { useRecentObjects } from "../objects/visits";
import { labelOf } from "../schema/labels";
import { ObjectLine } from "./objectSearch";

const MOST_SHOWN = 8;
const FIRST_TABLES = ["user", "queue", "group", "skill", "datatable", "flow"];

/** The commonest tables, and the objects that were opened last. */
export function RecentObjects() {
  const { data: kinds = [] } = useQuery(kindsQuery);
  const recent = useRecentObjects().slice(0, MOST_SHOWN);
  return (
    <>
      <nav className="wrap starters" aria-label="Tables">
        {FIRST_TABLES.flatMap((name) => kinds.filter((kind) => kind.name === name)).map(({ name, plural }) => (
          <Link key={name} href={kindHref(name)} className="button">
            {labelOf(plural)}
          </Link>
        ))}
        <Link href="/o" className="button">
          All objects
        </Link>
      </nav>
      {recent.length > 0 && (
        <section className="panel tasks" aria-label="Recent objects">
          <div className="panel-bar">
            <h2>Recent objects</h2>
          </div>
          <ul className="rows">
            {recent.map((object) => (
              <li key={objectHref(object)}>
                <Link href={objectHref(object)}>
                  <ObjectLine object={object} />
                </Link>
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
