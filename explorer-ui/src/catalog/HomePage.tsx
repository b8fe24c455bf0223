import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { areasQuery } from "../api/queries";
import { useHistory } from "../history/history";
import { RecentRuns } from "../history/RecentRuns";
import { areaLink } from "../share/links";
import { useTitle } from "../shell/useTitle";
import { Notice } from "../ui/Notice";
import { OperationList } from "./OperationList";
import { RecentObjects } from "./RecentObjects";
import { SearchBox } from "./SearchBox";
import { Tasks } from "./Tasks";

export function HomePage() {
  const { data: areas } = useQuery({ ...areasQuery, throwOnError: true });
  const { favourites, problem } = useHistory();
  useTitle("Home");
  return (
    <div className="page">
      <div className="hero">
        <h1>Who or what do you need?</h1>
        <p className="hint">Find a person, a queue or a call, or say what you want to do.</p>
      </div>
      <SearchBox placeholder="A name, email, phone number, ID or question">
        <RecentObjects />
        <Tasks />
        {problem && <Notice tone="warning">Favourites and recent runs are not being kept: {problem}</Notice>}
        <div className="pair">
          <section className="panel" aria-label="Favourites">
            <div className="panel-bar">
              <h2>Favourites</h2>
            </div>
            {favourites.length > 0 ? (
              <OperationList operations={favourites} />
            ) : (
              <p className="empty">Star an operation to keep it here.</p>
            )}
          </section>
          <RecentRuns />
        </div>
        <h2>Browse by area</h2>
        <ul className="areas">
          {areas?.map(({ name, title, operations }) => (
            <li key={name}>
              <Link href={areaLink(name)}>
                <span className="grow one-line" title={title}>
                  {title}
                </span>
                <span className="hint">{operations}</span>
              </Link>
            </li>
          ))}
        </ul>
      </SearchBox>
    </div>
  );
}
