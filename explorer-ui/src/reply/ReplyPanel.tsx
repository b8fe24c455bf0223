import { Download, Inbox } from "lucide-react";
import { useMemo, useState, type ReactNode } from "react";
import { useSession } from "../api/session";
import { printJson, type Json } from "../json/json";
import type { Progress } from "../request/gather";
import { UndoButton } from "../runs/UndoButton";
import { Warnings } from "../runs/Warnings";
import { SignInButton } from "../shell/SignInButton";
import { Boundary } from "../ui/Boundary";
import { CopyButton } from "../ui/CopyButton";
import { Notice } from "../ui/Notice";
import { Tabs } from "../ui/Tabs";
import { ExportButton } from "./export/ExportButton";
import { FailureNotice } from "./FailureNotice";
import { ProgressView } from "./ProgressView";
import { isInPart, type Reply } from "./reply";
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
        <ExportButton body={body} reply={reply} />
        <CopyButton label="Copy JSON" text={() => printJson(body, 2)} />
      </div>
      <div role="tabpanel" aria-label={selected} className="viewer">
        <Boundary key={selected}>{views.get(selected)}</Boundary>
      </div>
    </>
  );
}

function Content({
  reply,
  onPlanAgain,
  onSendUnknownKeys,
}: { reply: Reply } & Pick<Props, "onPlanAgain" | "onSendUnknownKeys">) {
  const { outcome, operation } = reply;
  const { canSignIn, organization } = useSession();
  if (outcome.error) {
    // Without an org, the page offers this already.
    const hasExpired = canSignIn && organization && outcome.error.kind === "not_signed_in";
    return (
      <FailureNotice failure={outcome.error} operation={operation}>
        {hasExpired && <SignInButton />}
        {(outcome.error.kind === "conflict" || outcome.error.remedy === "planAgain") && (
          <p>
            <button type="button" onClick={onPlanAgain}>
              Plan again
            </button>
          </p>
        )}
        {outcome.error.remedy === "allowUnknownKeys" && (
          <p>
            <button type="button" onClick={onSendUnknownKeys}>
              Send unknown keys
            </button>
          </p>
        )}
      </FailureNotice>
    );
  }
  if (outcome.body === undefined || outcome.body === null) {
    if (outcome.files?.length) return <p className="empty">The reply is a file.</p>;
    return (
      <p className="empty">{outcome.status === 304 ? "Not modified." : "Done. The platform sent nothing back."}</p>
    );
  }
  return <Body body={outcome.body} reply={reply} />;
}

function Status({ reply }: { reply: Reply }) {
  const { outcome, milliseconds, org, incomplete } = reply;
  return (
    <>
      <span className="hint one-line">
        {org} · {milliseconds} ms
      </span>
      {outcome.error ? (
        <span className="badge danger">{outcome.error.status} Failed</span>
      ) : incomplete ? (
        <span className="badge warning">Incomplete</span>
      ) : isInPart(reply) ? (
        <span className="badge warning">Done in part</span>
      ) : (
        <span className="badge success">{outcome.status} OK</span>
      )}
    </>
  );
}

function Notes({ reply }: { reply: Reply }) {
  const { outcome, incomplete, operation } = reply;
  return (
    <>
      {incomplete && (
        <Notice tone="warning">
          <strong>This list is incomplete.</strong> {incomplete.status === undefined && incomplete.message}
        </Notice>
      )}
      {incomplete?.status !== undefined && <FailureNotice failure={incomplete} operation={operation} />}
      {isInPart(reply) && (
        <Notice tone="warning">
          <strong>Only part of this was done.</strong> What is missing is listed below.
        </Notice>
      )}
      <Warnings warnings={outcome.warnings ?? []} />
      {outcome.files?.length ? (
        <div className="toolbar wrap">
          {outcome.files.map(({ name, url }, index) => (
            <a key={url} href={url} download={name} className="wrap">
              <Download /> Save {name.includes(".") ? name : `file ${index + 1}`}
            </a>
          ))}
        </div>
      ) : null}
    </>
  );
}

interface Props {
  reply: Reply | undefined;
  busy: boolean;
  /** Set while pages or a job are awaited. */
  progress: Progress | undefined;
  /** Further buttons for the bar. */
  children: ReactNode;
  onCancel: () => void;
  onPlanAgain: () => void;
  onSendUnknownKeys: () => void;
}

export function ReplyPanel({ reply, busy, progress, children, onCancel, onPlanAgain, onSendUnknownKeys }: Props) {
  const [undone, setUndone] = useState<string>();
  const run = reply?.canUndo ? reply.outcome.run : undefined;
  return (
    <section className="panel reply" aria-label="Reply" aria-busy={busy}>
      <div className="panel-bar">
        <h2 className="grow">Reply</h2>
        <div className="wrap" role="status">
          {reply && <Status reply={reply} />}
        </div>
        {run && <UndoButton key={run} run={run} onUndone={() => setUndone(run)} />}
        {children}
      </div>
      {run && run === undone && <Notice tone="info">This reply is from before you undid the change.</Notice>}
      {reply && <Notes reply={reply} />}
      {progress ? (
        <ProgressView progress={progress} onCancel={onCancel} />
      ) : reply ? (
        <Content reply={reply} onPlanAgain={onPlanAgain} onSendUnknownKeys={onSendUnknownKeys} />
      ) : (
        <p className={busy ? "empty loading" : "empty"}>
          <Inbox /> {busy ? "Waiting for the platform…" : "The reply will appear here."}
        </p>
      )}
    </section>
  );
}
