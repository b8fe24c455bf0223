import { useQuery } from "@tanstack/react-query";
import { Camera, X } from "lucide-react";
import { useState } from "react";
import { getJson } from "../api/client";
import { orgDataKey } from "../api/queries";
import { useSession } from "../api/session";
import { Changes, useChange } from "../objects/changes";
import "../objects/objects.css";
import { countOf, labelOf } from "../schema/labels";
import { orgName } from "../shell/org";
import { useTitle } from "../shell/useTitle";
import { Loading } from "../ui/Loading";
import { useQueryState } from "../ui/useQueryState";
import { Differences } from "./Differences";
import "./snapshots.css";
import { snapshotName, Stored } from "./Stored";
import { THIS_ORG, type Comparison, type Difference, type Snapshots } from "./types";
import { useReading } from "./useReading";

function KindChoice({
  all,
  chosen,
  onChange,
}: {
  all: Snapshots["kinds"];
  chosen: string[];
  onChange: (kinds: string[]) => void;
}) {
  return (
    <div className="wrap kind-choice">
      <select aria-label="Only these kinds" value="" onChange={({ target }) => onChange([...chosen, target.value])}>
        <option value="">{chosen.length > 0 ? "Add a kind…" : "Every kind. Or only…"}</option>
        {all
          .filter(({ name }) => !chosen.includes(name))
          .map(({ name }) => (
            <option key={name} value={name}>
              {labelOf(name)}
            </option>
          ))}
      </select>
      {chosen.map((kind) => (
        <button
          key={kind}
          type="button"
          className="chip"
          aria-label={`Remove ${labelOf(kind)}`}
          onClick={() => onChange(chosen.filter((own) => own !== kind))}
        >
          {labelOf(kind)} <X />
        </button>
      ))}
    </div>
  );
}

function Page({ listed: { snapshots, kinds: all }, reload }: { listed: Snapshots; reload: () => void }) {
  const [session, change] = [useSession(), useChange()];
  const [kindsText, setKinds] = useQueryState("kinds");
  const [chosenSource, setSource] = useQueryState("source");
  const [chosenTarget, setTarget] = useQueryState("target");
  const [withReferences, setWithReferences] = useState(true);
  const kinds = kindsText.split(",").filter(Boolean);
  const sides = new Map([
    ...snapshots.map((own) => [`snapshot:${own.id}`, `Snapshot of ${snapshotName(own)}`] as const),
    ...session.profiles
      .filter((name) => name !== session.profile)
      .map((name) => [`profile:${name}`, `Profile ${name}, now`] as const),
    [THIS_ORG, `${orgName(session)}, now`],
  ]);
  const source = sides.has(chosenSource) ? chosenSource : ([...sides.keys()][0] ?? THIS_ORG);
  const target = sides.has(chosenTarget) ? chosenTarget : THIS_ORG;
  const taking = useReading("/api/snapshots", reload);
  const comparing = useReading<Comparison>("/api/comparisons");
  // What was compared, which the controls may have moved on from.
  const compared = comparing.variables as { source: string; target: string } | undefined;
  function promote(chosen: Difference[]) {
    const request = {
      source: compared?.source,
      only: chosen.map(({ kind, name }) => [kind, name]),
      withReferences,
      prune: chosen.some((own) => own.change === "removed"),
    };
    change({
      title: `Promote ${countOf(chosen.length, "object")}`,
      url: "/api/promotions",
      request,
      onDone: comparing.reset,
    });
  }
  const choice = (label: string, value: string, set: (side: string) => void) => (
    <label className="stack grow">
      {label}
      <select value={value} onChange={(event) => set(event.target.value)}>
        {[...sides].map(([side, name]) => (
          <option key={side} value={side}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <div className="page object-page">
      <div>
        <h1>Snapshots</h1>
        <p className="hint">
          Keep the org’s configuration as it is today, compare two orgs or two dates, and promote what differs.
        </p>
      </div>
      <KindChoice all={all} chosen={kinds} onChange={(next) => setKinds(next.join())} />
      <section className="panel" aria-label="Kept snapshots">
        <div className="panel-bar">
          <h2 className="grow">Kept snapshots</h2>
          <button type="button" disabled={taking.isPending} onClick={() => taking.mutate({ kinds })}>
            <Camera /> Take a snapshot
          </button>
        </div>
        {taking.status && <div className="panel-body">{taking.status}</div>}
        {snapshots.length === 0 && <p className="empty">There is none yet.</p>}
        <ul className="runs">
          {snapshots.map((snapshot) => (
            <Stored key={snapshot.id} snapshot={snapshot} onGone={reload} />
          ))}
        </ul>
      </section>
      <section className="panel panel-body" aria-label="Compare">
        <div className="wrap compare">
          {choice("Target", target, setTarget)}
          {choice("Source", source, setSource)}
          <button
            type="button"
            className="primary"
            disabled={source === target || comparing.isPending}
            onClick={() => comparing.mutate({ source, target, kinds })}
          >
            Compare
          </button>
        </div>
        {target === THIS_ORG ? (
          <label className="check">
            <input
              type="checkbox"
              checked={withReferences}
              onChange={(event) => setWithReferences(event.target.checked)}
            />
            When promoting, bring along what the ticked objects need and this org lacks
          </label>
        ) : (
          <p className="hint">Changes can be promoted only into the org that this tab shows.</p>
        )}
        {comparing.status}
      </section>
      {comparing.data && compared && (
        <Differences
          comparison={comparing.data}
          names={{ source: sides.get(compared.source) ?? "", target: sides.get(compared.target) ?? "" }}
          promotion={
            compared.target === THIS_ORG
              ? { takes: (kind) => all.some((own) => own.name === kind && own.canPromote), start: promote }
              : undefined
          }
        />
      )}
    </div>
  );
}

export function SnapshotsPage() {
  const { data, refetch } = useQuery({
    queryKey: orgDataKey("snapshots"),
    queryFn: () => getJson<Snapshots>("/api/snapshots"),
    staleTime: 0,
    throwOnError: (_, { state }) => !state.data,
  });
  useTitle("Snapshots");
  return <Changes>{data ? <Page listed={data} reload={() => void refetch()} /> : <Loading />}</Changes>;
}
