import type { Session } from "../api/types";

/** Two orgs may share a name, so the profile goes with it. */
export function orgName({ organization, profile, sandbox, apiUrl }: Session): string {
  if (organization) return profile ? `${organization.name} (${profile})` : organization.name;
  return profile ?? (sandbox ? "the sandbox" : apiUrl);
}
