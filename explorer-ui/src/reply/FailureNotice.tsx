import type { PropsWithChildren } from "react";
import type { Failure, Operation } from "../api/types";
import { Permissions } from "../catalog/Permissions";
import { sentence } from "../schema/labels";
import { CopyButton } from "../ui/CopyButton";
import { Notice } from "../ui/Notice";
import { explain } from "./explain";

export function FailureNotice({
  failure,
  operation,
  children,
}: PropsWithChildren<{ failure: Failure; operation?: Operation }>) {
  const [title, advice] = explain(failure);
  const { message, status, code, correlationId } = failure;
  return (
    <Notice tone="danger">
      <h2>{title}</h2>
      {advice && <p>{advice}</p>}
      <p>
        {failure.kind === "conflict" ? sentence(message) : message} {code && <code>({code})</code>}
      </p>
      {status === 403 && operation && (
        <p>
          <Permissions operation={operation} />
        </p>
      )}
      {correlationId && (
        <p className="wrap">
          Correlation ID, for support: <code>{correlationId}</code>
          <CopyButton label="Copy ID" text={() => correlationId} />
        </p>
      )}
      {children}
    </Notice>
  );
}
