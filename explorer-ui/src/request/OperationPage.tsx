import { useQuery } from "@tanstack/react-query";
import { Sheet } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { useSearch } from "wouter/use-browser-location";
import { areasQuery, operationQuery } from "../api/queries";
import { useSession } from "../api/session";
import type { Operation } from "../api/types";
import { EffectBadge, LifecycleBadge } from "../catalog/Badges";
import { PermissionBadge, Permissions } from "../catalog/Permissions";
import { FavouriteButton } from "../history/FavouriteButton";
import type { JsonObject } from "../json/json";
import { areaLink, readLink, sheetLink } from "../share/links";
import { useTitle } from "../shell/useTitle";
import { Loading } from "../ui/Loading";
import { Notice } from "../ui/Notice";
import { Prose } from "../ui/Prose";
import { blankInputs } from "./formState";
import { Workbench } from "./Workbench";

function Heading({ operation }: { operation: Operation }) {
  const { data: areas = [] } = useQuery(areasQuery);
  const { sandbox } = useSession();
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
        {sandbox && method && operation.sandbox === "example" && (
          <span className="badge warning">Example replies only</span>
        )}
        <FavouriteButton operation={operation} />
        <span className="grow" />
        <Link href={sheetLink(name)} className="button">
          <Sheet /> From a spreadsheet
        </Link>
      </div>
      {!method && operation.description && (
        <p className="about">
          <Prose text={operation.description} />
        </p>
      )}
      <p className="wrap hint details">
        <code>{name}</code>
        {path && (
          <code>
            {method} {path}
          </code>
        )}
        <Permissions operation={operation} />
        <PermissionBadge operation={operation} />
      </p>
    </div>
  );
}

/** What was typed outlives a switch of profile. What was loaded, awaited or about to be confirmed does not. */
function Editing({ operation, initial }: { operation: Operation; initial: JsonObject }) {
  const [typed, setTyped] = useState({ ...blankInputs(operation), ...initial });
  return <Workbench key={useSession().key} operation={operation} typed={typed} onType={setTyped} />;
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
      <Editing key={search} operation={operation} initial={linked ?? {}} />
    </div>
  );
}
