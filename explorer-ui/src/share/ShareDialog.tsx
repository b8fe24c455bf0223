import { useState } from "react";
import { useRedacted } from "../api/redacted";
import { useSession } from "../api/session";
import { clean } from "../form/draft";
import { asObject } from "../json/json";
import type { FormState } from "../request/formState";
import { CopyButton } from "../ui/CopyButton";
import { Dialog } from "../ui/Dialog";
import { Loading } from "../ui/Loading";
import { Notice } from "../ui/Notice";
import { Tabs } from "../ui/Tabs";
import { operationLink } from "./links";
import { snippets } from "./snippets";

export function ShareDialog({ form, onClose }: { form: FormState; onClose: () => void }) {
  const { operation } = form;
  const session = useSession();
  const [format, setFormat] = useState("Link");
  // Only what was typed: the form that reopens loads the object afresh.
  const typed = useRedacted(operation.name, asObject(clean(form.typed)));
  const params = useRedacted(operation.name, form.params);
  if (!typed.data || !params.data) {
    const error = typed.error ?? params.error;
    return (
      <Dialog label="Share this request" onClose={onClose}>
        {error ? <Notice tone="danger">{error.message}</Notice> : <Loading />}
      </Dialog>
    );
  }
  const texts: Record<string, string> = {
    Link: location.origin + operationLink(operation.name, typed.data, operation.input),
    ...snippets(operation, params.data, session),
  };
  const text = texts[format] ?? "";
  return (
    <Dialog label="Share this request" onClose={onClose}>
      <h2>Share this request</h2>
      <Tabs label="Format" names={Object.keys(texts)} selected={format} onSelect={setFormat} />
      <pre className="snippet" role="tabpanel" aria-label={format} tabIndex={0}>
        {text}
      </pre>
      <p className="hint">
        {format === "Link"
          ? "Opens this form filled in, without secrets. It never runs by itself."
          : "Secrets are redacted."}
      </p>
      <div className="dialog-actions">
        <button type="button" onClick={onClose}>
          Close
        </button>
        <CopyButton label="Copy" text={() => text} />
      </div>
    </Dialog>
  );
}
