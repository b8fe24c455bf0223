import { useQuery } from "@tanstack/react-query";
import { Radio, Trash2 } from "lucide-react";
import { Link, Redirect } from "wouter";
import { WATCHED_KINDS, watchHref } from "../live/watched";
import { TreeView } from "../reply/tree/TreeView";
import { labelOf } from "../schema/labels";
import { operationLink } from "../share/links";
import { useTitle } from "../shell/useTitle";
import { Loading } from "../ui/Loading";
import { Changes, useChange } from "./changes";
import { Crumbs } from "./Crumbs";
import { paramsFor } from "./edits";
import { kindHref, nounOf, type ObjectRef } from "./links";
import { Details } from "./page/Details";
import { Heading } from "./page/Heading";
import { Operations } from "./page/Operations";
import { PartView } from "./page/PartView";
import { RecentChanges } from "./page/RecentChanges";
import { Section } from "./page/Section";
import { UsedBy } from "./page/UsedBy";
import { objectUrl, readQuery } from "./queries";
import { ReadFailure } from "./ReadFailure";
import type { KindCall, Part, ShownObject } from "./types";
import { useVisit } from "./visits";

function Page({ shown }: { shown: ShownObject }) {
  const change = useChange();
  const { kind, id, parents, parts, isBuiltIn } = shown;
  const object = { kind: kind.name, id, parents };
  const title = shown.name ?? (kind.isSingleton ? labelOf(kind.name) : `Unnamed ${nounOf(kind.name)}`);
  useTitle(title);
  useVisit(object, title);
  const remove = isBuiltIn || kind.isSingleton ? null : kind.delete;
  const section = (part: Part) => (
    <Section key={part.name} title={labelOf(part.name)} opens={part.isCentral ? "inView" : "onRequest"}>
      <PartView object={object} part={part} />
    </Section>
  );
  const grids = parts.filter(({ children, isCentral }) => children && isCentral);
  const central = parts.filter(({ children, isCentral }) => !children && isCentral);
  const lists = central.filter(({ noun }) => noun);
  return (
    <div className="page object-page">
      <Heading
        crumbs={<Crumbs kind={kind} parents={parents} toList={!kind.isSingleton} />}
        title={title}
        kind={kind.name}
        id={kind.isSingleton ? undefined : id}
      >
        {WATCHED_KINDS.includes(kind.name) && (
          <Link href={watchHref(object)} className="button">
            <Radio /> Watch live
          </Link>
        )}
        {remove && (
          <button
            type="button"
            onClick={() =>
              change({
                title: `Delete ${title}`,
                request: { operation: remove.operation, params: paramsFor(remove, id) },
              })
            }
          >
            <Trash2 /> Delete
          </button>
        )}
      </Heading>
      {grids.map(section)}
      <div className="object-columns">
        <div>
          <Details object={shown} />
          {central.filter(({ noun }) => !noun).map(section)}
          <Section title="Your recent changes" opens="atOnce">
            <RecentChanges object={object} />
          </Section>
          {lists.length > 0 && <Operations object={object} />}
        </div>{" "}
        <div>{lists.length > 0 ? lists.map(section) : <Operations object={object} />}</div>
      </div>
      {parts.filter(({ isCentral }) => !isCentral).map(section)}
      {shown.canBeUsed && (
        <Section title="Used by">
          <UsedBy object={object} />
        </Section>
      )}
      <Section title="As the platform gives it">
        <div className="nested-table">
          <TreeView value={shown.json} />
        </div>
      </Section>
    </div>
  );
}

function Loaded(object: Required<ObjectRef>) {
  const { data, error } = useQuery(readQuery<ShownObject | KindCall>(objectUrl(object)));
  if (data && "operation" in data) return <Redirect replace to={operationLink(data.operation, data.params)} />;
  if (!error) return data ? <Page shown={data} /> : <Loading />;
  return (
    <div className="page">
      <h1>This {nounOf(object.kind)} cannot be shown</h1>
      <ReadFailure error={error} />
      <p>
        <Link href={kindHref(object.kind, object.parents)}>See the others</Link>
      </p>
    </div>
  );
}

/** The offer to undo outlasts the object, which the change may have deleted. */
export function ObjectPage(object: Required<ObjectRef>) {
  return (
    <Changes>
      <Loaded {...object} />
    </Changes>
  );
}
