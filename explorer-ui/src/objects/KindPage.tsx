import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useState, type ChangeEvent } from "react";
import { Link, Redirect, useLocation } from "wouter";
import { IdPicker } from "../form/IdPicker";
import { labelOf } from "../schema/labels";
import { operationLink } from "../share/links";
import { useTitle } from "../shell/useTitle";
import { Loading } from "../ui/Loading";
import { Changes } from "./changes";
import { Crumbs } from "./Crumbs";
import { kindHref, nounOf, objectHref, ONLY_ONE } from "./links";
import { kindUrl, readQuery } from "./queries";
import { ObjectTable } from "./table/ObjectTable";
import type { Kind } from "./types";

/** Asks for the next parent of a nested kind, or for the id of one that has no list. */
function Chooser({ kind, parents }: { kind: Kind; parents: string[] }) {
  const [, navigate] = useLocation();
  const [text, setText] = useState("");
  const parent = kind.scope[parents.length];
  const open = (id: string) =>
    navigate(parent ? kindHref(kind.name, [...parents, id]) : objectHref({ kind: kind.name, id, parents }));
  const control = {
    id: "chosen",
    value: text,
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) => setText(target.value),
  };
  const others = Object.fromEntries(parents.map((id, depth) => [kind.scope[depth]?.param ?? "", id]));
  return (
    <form
      className="panel panel-body"
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim()) open(text.trim());
      }}
    >
      <label htmlFor={control.id}>
        {parent
          ? `Which ${nounOf(parent.kind ?? parent.param)} are they in?`
          : "These have no plain list. Give the ID of one."}
      </label>
      {parent?.source ? (
        <IdPicker source={parent.source} others={others} control={control} onChoose={({ id }) => open(id)} />
      ) : (
        <input type="text" {...control} />
      )}
      <p className="wrap">
        {" "}
        <button type="submit">Open</button>
        {!parent && kind.list && (
          <Link href={operationLink(kind.list.operation, kind.list.params)}>Search them with a form</Link>
        )}
      </p>
    </form>
  );
}

export function KindPage({ kind: name, parents }: { kind: string; parents: string[] }) {
  const { data: kind } = useQuery({
    ...readQuery<Kind>(kindUrl(name, parents)),
    throwOnError: (_, { state }) => !state.data,
  });
  useTitle(labelOf(kind?.plural ?? name));
  if (!kind) return <Loading />;
  const hasParents = parents.length === kind.scope.length;
  if (kind.isSingleton && hasParents)
    return <Redirect replace to={objectHref({ kind: name, id: ONLY_ONE, parents })} />;
  return (
    <Changes>
      <div className="page wide kind-page">
        <div>
          <Crumbs kind={kind} parents={parents} toList={false} />
          <div className="wrap">
            <h1 className="grow">{labelOf(kind.plural)}</h1>
            {kind.canSync && (
              <Link href={`/sync/${encodeURIComponent(name)}`} className="button">
                Sync from a sheet
              </Link>
            )}
            {kind.create && hasParents && !kind.isGrid && (
              <Link href={operationLink(kind.create.operation, kind.create.params)} className="button">
                <Plus /> New {nounOf(name)}
              </Link>
            )}
          </div>
        </div>
        {hasParents && kind.hasList ? (
          <section className="panel table-panel" aria-label={labelOf(kind.plural)}>
            <ObjectTable kind={kind} parents={parents} />
          </section>
        ) : (
          <Chooser kind={kind} parents={parents} />
        )}
      </div>
    </Changes>
  );
}
