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
