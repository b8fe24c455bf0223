import { useQuery } from "@tanstack/react-query";
import { forbiddenOperationsQuery } from "../api/queries";
import type { Operation } from "../api/types";

export function Permissions({ operation: { permissions, permissionMode } }: { operation: Operation }) {
  if (permissions.length === 0) return null;
  return (
    <span>
      Needs {permissions.length > 1 && `${permissionMode} of `}
      <code>{permissions.join(", ")}</code>
    </span>
  );
}

export function PermissionBadge({ operation }: { operation: Operation }) {
  const needsAny = operation.permissions.length > 0;
  const { data: forbidden, isPending } = useQuery({ ...forbiddenOperationsQuery(), enabled: needsAny });
  if (!needsAny || isPending) return null;
  if (!forbidden) {
    return (
      <span className="badge" title="The platform lists permissions only for a person who has signed in.">
        Your access: unknown
      </span>
    );
  }
  return forbidden.includes(operation.name) ? (
    <span className="badge danger">You lack permission</span>
  ) : (
    <span className="badge success">You have permission</span>
  );
}
