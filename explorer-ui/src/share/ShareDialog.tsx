import { useState } from "react";
import { useSession } from "../api/session";
import type { FormState } from "../request/formState";
import { CopyButton } from "../ui/CopyButton";
import { Dialog } from "../ui/Dialog";
import { Tabs } from "../ui/Tabs";
import { operationLink } from "./links";
import { snippets } from "./snippets";

export function ShareDialog({ form: { operation, typed, params }, onClose }: { form: FormState; onClose: () => void }) {
  const [format, setFormat] = useState("Link");
  const texts: Record<string, string> = {
    // Only what was typed: the form that reopens loads the object afresh.
    Link: location.origin + operationLink(operation.name, typed, operation.input),
    ...snippets(operation, params, useSession()),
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
