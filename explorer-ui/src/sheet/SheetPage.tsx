import { useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { Link } from "wouter";
import { useSearch } from "wouter/use-browser-location";
import { operationQuery } from "../api/queries";
import type { Operation } from "../api/types";
import { EffectBadge } from "../catalog/Badges";
import { labelOf } from "../schema/labels";
import { operationLink } from "../share/links";
import { useTitle } from "../shell/useTitle";
import { Loading } from "../ui/Loading";
import { PlanPanel } from "./PlanPanel";
import { RunPanel } from "./RunPanel";
import { SetupPanel } from "./SetupPanel";
import { useSheet } from "./useSheet";
import "./sheet.css";

function Bench({ operation, syncedKind }: { operation: Operation; syncedKind?: string }) {
  const sheet = useSheet(operation, new URLSearchParams(useSearch()).has("resume") ? "resume" : "afresh", syncedKind);
  return (
    <div className="workbench">
      <SetupPanel sheet={sheet} />
      {sheet.run ? <RunPanel sheet={sheet} run={sheet.run} /> : <PlanPanel sheet={sheet} />}
    </div>
  );
}

export function SheetPage({ name }: { name: string }) {
  const { data: operation } = useQuery({ ...operationQuery(name), throwOnError: true });
  useTitle(`${operation?.summary ?? name}, from a spreadsheet`);
  if (!operation) return <Loading />;
  return (
    <div className="page wide">
      <div>
        <nav aria-label="Breadcrumb" className="crumbs">
          <Link href="/">Home</Link>
          <Link href={operationLink(name)}>{operation.summary}</Link>
        </nav>
        <div className="wrap">
          <h1>{operation.summary}, from a spreadsheet</h1>
          <EffectBadge effect={operation.effect} />
        </div>
      </div>
      <Bench operation={operation} />
    </div>
  );
}

export function SyncPage({ kind }: { kind: string }) {
  const title = `${labelOf(kind)}: sync from a sheet`;
  useTitle(title);
  // Many operations write a sync's rows, so the panels get one that says nothing of its own.
  const operation = useMemo(
    () =>
      ({
        name: `sync-${kind}`,
        method: null,
        effect: "write",
        input: {},
        permissions: [],
        paging: null,
      }) as unknown as Operation,
    [kind],
  );
  return (
    <div className="page wide">
      <div>
        <nav aria-label="Breadcrumb" className="crumbs">
          <Link href="/">Home</Link>
          <Link href={`/o/${encodeURIComponent(kind)}`}>{labelOf(kind)}</Link>
        </nav>
        <h1>{title}</h1>
      </div>
      <Bench operation={operation} syncedKind={kind} />
    </div>
  );
}
