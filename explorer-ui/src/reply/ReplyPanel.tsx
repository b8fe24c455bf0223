import { Inbox } from "lucide-react";
import { useMemo, useState } from "react";
import { printJson, type Json } from "../json/json";
import { Boundary } from "../ui/Boundary";
import { CopyButton } from "../ui/CopyButton";
import { Notice } from "../ui/Notice";
import { Tabs } from "../ui/Tabs";
import { FailureNotice } from "./FailureNotice";
import type { Reply } from "./reply";
import { viewsOf } from "./viewers";

function Body({ body, reply }: { body: Json; reply: Reply }) {
  const views = useMemo(() => viewsOf(body, reply), [body, reply]);
  const names = [...views.keys()];
  const [selected, setSelected] = useState(names[0] ?? "");
  return (
    <>
      <div className="toolbar">
        <Tabs label="View" names={names} selected={selected} onSelect={setSelected} />
        <span className="grow" />
        <CopyButton label="Copy JSON" text={() => printJson(body, 2)} />
      </div>
      <div role="tabpanel" aria-label={selected} className="viewer">
        <Boundary key={selected}>{views.get(selected)}</Boundary>
      </div>
    </>
  );
}

function Content({ reply }: { reply: Reply }) {
  const { outcome, operation } = reply;
  if (outcome.error) return <FailureNotice failure={outcome.error} operation={operation} />;
  if (outcome.body === undefined || outcome.body === null) {
    return (
      <p className="empty">{outcome.status === 304 ? "Not modified." : "Done. The platform sent nothing back."}</p>
    );
  }
  return <Body body={outcome.body} reply={reply} />;
}

function Status({ reply: { outcome, milliseconds, org } }: { reply: Reply }) {
  return (
    <>
      <span className="hint one-line">
        {org} · {milliseconds} ms
      </span>
      {outcome.error ? (
        <span className="badge danger">{outcome.error.status} Failed</span>
      ) : (
        <span className="badge success">{outcome.status} OK</span>
      )}
    </>
  );
}

export function ReplyPanel({ reply, busy }: { reply: Reply | undefined; busy: boolean }) {
  return (
    <section className="panel reply" aria-label="Reply" aria-busy={busy}>
      <div className="panel-bar">
        <h2 className="grow">Reply</h2>
        <div className="wrap" role="status">
          {reply && <Status reply={reply} />}
        </div>
      </div>
      {reply?.outcome.warnings?.map((warning, index) => (
        <Notice key={index} tone="warning">
          {warning}
        </Notice>
      ))}
      {reply ? (
        <Content reply={reply} />
      ) : (
        <p className={busy ? "empty loading" : "empty"}>
          <Inbox /> {busy ? "Waiting for the platform…" : "The reply will appear here."}
        </p>
      )}
    </section>
  );
}
