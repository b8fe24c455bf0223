import type { Outcome, Session } from "../api/types";
import type { Plan } from "../request/plan";
import { operationLink } from "../share/links";
import { stored } from "../ui/stored";

export interface PastRun {
  org: string;
  summary: string;
  /** Reopens the form. Being a link, it holds no secret. */
  link: string;
  failed: boolean;
  at: number;
}

const MOST_RUNS = 50;
const runs = stored<PastRun[]>("cordboard.runs", []);
const orgKey = ({ organization, apiUrl }: Session) => organization?.id ?? apiUrl;

export function rememberRun(session: Session, { operation, edits }: Plan, outcome: Outcome): void {
  const org = orgKey(session);
  const link = operationLink(operation.name, edits, operation.input);
  const run = { org, link, summary: operation.summary, failed: outcome.error !== undefined, at: Date.now() };
  runs.update((past) => [run, ...past.filter((other) => other.link !== link || other.org !== org)].slice(0, MOST_RUNS));
}

export const useRuns = (session: Session): PastRun[] => runs.useValue().filter(({ org }) => org === orgKey(session));

export const forgetRuns = (session: Session) =>
  runs.update((past) => past.filter(({ org }) => org !== orgKey(session)));
