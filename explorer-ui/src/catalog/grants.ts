import type { Operation } from "../api/types";

/** A grant is `domain:entity:actions`, perhaps with divisions after it. Any part may be `*` or a list. */
function covers(grant: string, needed: string): boolean {
  const parts = grant.split(":");
  return needed.split(":").every((part, index) => parts[index]?.split(",").some((own) => own === "*" || own === part));
}

export function isPermitted(
  { permissions, permissionMode }: Pick<Operation, "permissions" | "permissionMode">,
  grants: string[],
): boolean {
  const isHeld = (needed: string) => grants.some((grant) => covers(grant, needed));
  return permissionMode === "all" ? permissions.every(isHeld) : permissions.some(isHeld);
}
