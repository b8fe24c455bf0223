import { useQuery } from "@tanstack/react-query";
import { createContext, type ReactNode } from "react";
import { Loading } from "../ui/Loading";
import { useProvided } from "../ui/useProvided";
import { sessionQuery } from "./queries";
import type { Session } from "./types";

const SessionContext = createContext<Session | null>(null);

export const useSession = () => useProvided(SessionContext);

export function SessionProvider({ children }: { children: ReactNode }) {
  const { data } = useQuery({ ...sessionQuery, throwOnError: true });
  return data ? <SessionContext value={data}>{children}</SessionContext> : <Loading />;
}
