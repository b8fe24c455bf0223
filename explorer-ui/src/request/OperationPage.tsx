import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { useSearch } from "wouter/use-browser-location";
import { areasQuery, operationQuery } from "../api/queries";
import type { Operation } from "../api/types";
import { EffectBadge, LifecycleBadge } from "../catalog/Badges";
import { Permissions } from "../catalog/Permissions";
import { FavouriteButton } from "../history/FavouriteButton";
import { areaLink, readLink } from "../share/links";
import { useTitle } from "../shell/useTitle";
import { Loading } from "../ui/Loading";
import { Notice } from "../ui/Notice";
import { Workbench } from "./Workbench";

function Heading({ operation }: { operation: Operation }) {
  const { data: areas = [] } = useQuery(areasQuery);
  const { name, summary, method, path } = operation;
  return (
    <div className="operation-heading">
      <nav aria-label="Breadcrumb" className="crumbs">
        <Link href="/">Home</Link>
        {areas
          .filter((area) => operation.areas.includes(area.name))
          .map((area) => (
            <Link key={area.name} href={areaLink(area.name)}>
              {area.title}
            </Link>
          ))}
      </nav>
      <div className="wrap">
        <h1>{summary}</h1>
        <EffectBadge effect={operation.effect} />
        <LifecycleBadge lifecycle={operation.lifecycle} />
        <FavouriteButton operation={operation} />
      </div>
      <p className="wrap hint details">
        <code>{name}</code>
        {path && (
          <code>
            {method} {path}
          </code>
        )}
        <Permissions operation={operation} />
      </p>
    </div>
  );
}

export function OperationPage({ name }: { name: string }) {
  const { data: operation } = useQuery({ ...operationQuery(name), throwOnError: true });
  const search = useSearch();
  useTitle(operation?.summary ?? name);
  if (!operation) return <Loading />;
  const linked = readLink(search, operation.input);
  return (
    <div className="page wide">
      <Heading operation={operation} />
      {!linked && <Notice tone="warning">The values in this link are damaged, so the form starts empty.</Notice>}
      <Workbench key={search} operation={operation} initial={linked ?? {}} />
    </div>
  );
}
