import { useMutation, useQuery, type UseMutationResult } from "@tanstack/react-query";
import { createContext, type ReactNode } from "react";
import { Loading } from "../ui/Loading";
import { useProvided } from "../ui/useProvided";
import { failureOf, getJson, showOrg } from "./client";
import { ORG_DATA, queryClient } from "./queries";
import type { Session } from "./types";

const SESSION = ["session"];
/** In the tab's own storage, so that switching in one tab moves no other. */
const PROFILE = "cordboard.profile";

const SessionContext = createContext<Session | null>(null);
const SwitchContext = createContext<UseMutationResult<Session, Error, string> | null>(null);

export const useSession = () => useProvided(SessionContext);

/** Takes a profile's name, or `""` for the connection that the explorer started on. */
export const useSwitch = () => useProvided(SwitchContext);

const fetchSession = (profile: string) => getJson<Session>("/api/session", profile ? { profile } : {});

function tabStorage(): Storage | undefined {
  try {
    return sessionStorage;
  } catch {
    return undefined;
  }
}

async function resume(): Promise<Session> {
  const profile = tabStorage()?.getItem(PROFILE) ?? "";
  const session = await fetchSession(profile).catch(async (error: unknown) => {
    if (!profile) throw error;
    const first = await fetchSession("");
    tabStorage()?.removeItem(PROFILE);
    return { ...first, problem: `This tab has left the profile “${profile}”: ${failureOf(error).message}` };
  });
  showOrg(session.key);
  return session;
}

export function SessionProvider({ children }: { children: ReactNode }) {
  const { data } = useQuery({ queryKey: SESSION, queryFn: resume, throwOnError: true });
  const switching = useMutation({
    mutationFn: fetchSession,
    onSuccess(session, profile) {
      tabStorage()?.setItem(PROFILE, profile);
      if (session.key !== data?.key) queryClient.removeQueries({ queryKey: [ORG_DATA] });
      showOrg(session.key);
      queryClient.setQueryData(SESSION, session);
    },
  });
  if (!data) return <Loading />;
  return (
    <SessionContext value={data}>
      <SwitchContext value={switching}>{children}</SwitchContext>
    </SessionContext>
  );
}
