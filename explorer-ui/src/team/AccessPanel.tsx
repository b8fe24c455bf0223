import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { exchange } from "../api/client";
import { forgetOrgData, timeOf } from "../runs/runs";
import { sentence } from "../schema/labels";
import { Dialog } from "../ui/Dialog";
import { Loading } from "../ui/Loading";
import { Notice } from "../ui/Notice";
import { teamQuery } from "./queries";
import type { Access } from "./types";

function EndButton({ label, question, route }: { label: string; question: string; route: string }) {
  const [isAsking, setAsking] = useState(false);
  const { mutate, error, isPending } = useMutation({
    mutationFn: () => exchange("DELETE", `/api/team/${route}`),
    onSuccess: forgetOrgData,
  });
  return (
    <>
      <button type="button" onClick={() => setAsking(true)}>
        {label}
      </button>
      {isAsking && (
        <Dialog label={label} onClose={() => setAsking(false)}>
          <h2>{question}</h2>
          <p>Its streams and runs stop too.</p>
          {error && <Notice tone="danger">{sentence(error.message)}</Notice>}
          <div className="dialog-actions">
            <button type="button" onClick={() => setAsking(false)}>
              Cancel
            </button>
            <button type="button" className="primary destructive" disabled={isPending} onClick={() => mutate()}>
              {label}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

export function AccessPanel() {
  const { data } = useQuery({ ...teamQuery<Access>("access"), throwOnError: (_, { state }) => !state.data });
  if (!data) return <Loading />;
  return (
    <>
      <section aria-label="Sessions">
        <h2>Sessions</h2>
        <ul className="runs panel">
          {data.sessions.map(({ id, person, began, isOwn }) => (
            <li key={id}>
              <span className="grow stack">
                <strong>{person.name}</strong>
                <span className="hint">{[person.email, `since ${timeOf(began)}`].filter(Boolean).join(" · ")}</span>
              </span>
              {isOwn ? (
                <span className="badge">This session</span>
              ) : (
                <EndButton label="End session" question={`Sign ${person.name} out?`} route={`sessions/${id}`} />
              )}
            </li>
          ))}
        </ul>
      </section>
      <section aria-label="Service tokens">
        <h2>Service tokens</h2>
        {data.tokens.length === 0 && <p className="hint">There are none. Whoever runs the server can make one.</p>}
        <ul className="runs panel" hidden={data.tokens.length === 0}>
          {data.tokens.map(({ id, name, rule, expires }) => (
            <li key={id}>
              <span className="grow stack">
                <strong>{name}</strong>
                <span className="hint">{`Under the rule “${rule}” · until ${timeOf(expires)}`}</span>
              </span>
              <EndButton label="Revoke" question={`Revoke the token “${name}”?`} route={`tokens/${id}`} />
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}
