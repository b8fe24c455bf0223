import { Link } from "wouter";
import type { OperationSummary } from "../api/types";
import { operationLink } from "../share/links";
import { EffectBadge, LifecycleBadge } from "./Badges";

export function OperationLine({ operation }: { operation: OperationSummary }) {
  return (
    <>
      <span className="grow stack">
        <span className="one-line">{operation.summary}</span>
        <code className="hint one-line">{operation.name}</code>
      </span>
      <LifecycleBadge lifecycle={operation.lifecycle} />
      <EffectBadge effect={operation.effect} />
    </>
  );
}

export function OperationList({ operations }: { operations: OperationSummary[] }) {
  return (
    <ul className="rows">
      {operations.map((operation) => (
        <li key={operation.name}>
          <Link href={operationLink(operation.name)}>
            <OperationLine operation={operation} />
          </Link>
        </li>
      ))}
    </ul>
  );
}
