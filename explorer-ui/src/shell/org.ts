import type { Session } from "../api/types";

export const orgName = ({ organization, profile, sandbox, apiUrl }: Session): string =>
  organization?.name ?? profile ?? (sandbox ? "the sandbox" : apiUrl);
