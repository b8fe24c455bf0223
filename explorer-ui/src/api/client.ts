import { parseJson, parseObject, printJson, type Json, type JsonObject } from "../json/json";
import { noteSignedOut } from "./signedOut";
import type { Failure, Outcome } from "./types";

/** The explorer's own server failed or refused. The platform's failures arrive as an `Outcome`. */
export class ServerError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

export const failureOf = (error: unknown): Failure =>
  error instanceof ServerError ? error.failure : { kind: "page", message: String(error) };

let shownOrg = "";

/** The key of the org that this tab shows. The page's own reads go to it; a run states its own. */
export const currentOrg = (): string => shownOrg;

export function showOrg(key: string): void {
  shownOrg = key;
}

export const DISCONNECTED: Failure = {
  kind: "disconnected",
  message: "Check that `cordboard explore` is still running.",
};

export interface Sending {
  method?: string;
  body?: BodyInit;
  signal?: AbortSignal;
  org?: string;
}

/** The browser's, in which the server reads a time that has no offset. */
export const TIME_ZONE = new Intl.DateTimeFormat().resolvedOptions().timeZone;

export const send = (url: string, { org = shownOrg, ...init }: Sending): Promise<Response> =>
  fetch(url, {
    ...init,
    headers: {
      "Content-Type": "application/json",
      "X-Cordboard-Time-Zone": TIME_ZONE,
      ...(org && { "X-Cordboard-Org": org }),
    },
  });

async function request(url: string, sending: Sending): Promise<{ response: Response; text: string }> {
  try {
    const response = await send(url, sending);
    return { response, text: await response.text() };
  } catch {
    throw new ServerError(DISCONNECTED);
  }
}

/** The platform's statuses come inside a 502, so these are the explorer's own. */
const OWN_REFUSALS: Record<number, string> = { 401: "locked", 403: "not_allowed", 429: "limited" };

export function refusal({ status }: Response, text: string): ServerError {
  const { error, signIn } = tryParse(text) ?? {};
  const reported = error as Failure | undefined;
  if (status === 401 && typeof signIn === "string") noteSignedOut(signIn);
  // A 401 that relays the platform's carries its status. Any other is about the launch token.
  if (status === 401 && reported?.correlationId === undefined && reported?.status === undefined) {
    return new ServerError({ kind: "locked", message: "Open the link that cordboard printed when it started." });
  }
  const kind = OWN_REFUSALS[status];
  if (kind && reported) return new ServerError({ kind, message: reported.message });
  return new ServerError(reported ?? { kind: "server", message: `HTTP ${status}: ${text.slice(0, 200)}` });
}

function tryParse(text: string): JsonObject | undefined {
  try {
    return parseObject(text);
  } catch {
    return undefined;
  }
}

export async function getJson<T>(path: string, query: Record<string, string> = {}, signal?: AbortSignal): Promise<T> {
  const search = new URLSearchParams(query).toString();
  const { response, text } = await request(search ? `${path}?${search}` : path, { signal });
  if (!response.ok) throw refusal(response, text);
  return JSON.parse(text) as T;
}

/** Unlike `getJson`, this keeps numbers exact both ways. */
export async function exchange<T>(method: string, path: string, body?: Json, sending: Sending = {}): Promise<T> {
  const { response, text } = await request(path, { body: printJson(body) || undefined, ...sending, method });
  if (!response.ok) throw refusal(response, text);
  return parseJson(text || "null") as T;
}

export const operationUrl = (name: string): string => `/api/operations/${encodeURIComponent(name)}`;

export interface Call {
  name: string;
  params: JsonObject;
  file?: File;
  org?: string;
  allowUnknownKeys?: boolean;
}

/** A file follows the params, which take one line. */
export function posting({ name, params, file, org, allowUnknownKeys }: Call, route = ""): [string, Sending] {
  const query = new URLSearchParams({
    ...(file && { file: file.name }),
    ...(allowUnknownKeys && { allowUnknownKeys: "true" }),
  }).toString();
  const url = `${operationUrl(name)}${route}${query && `?${query}`}`;
  return [url, { method: "POST", org, body: file ? new Blob([printJson(params), "\n", file]) : printJson(params) }];
}

/** Never rejects: every failure is an outcome to show. */
export async function runOperation(call: Call): Promise<Outcome> {
  try {
    const { response, text } = await request(...posting(call));
    const outcome = response.status in OWN_REFUSALS ? undefined : tryParse(text);
    if (outcome && (outcome.error ?? outcome.status)) return outcome as unknown as Outcome;
    throw refusal(response, text);
  } catch (error) {
    return { error: failureOf(error) };
  }
}
