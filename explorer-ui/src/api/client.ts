import { parseObject, printJson, type JsonObject } from "../json/json";
import type { Failure, Outcome } from "./types";

/** The explorer's own server failed or refused. The platform's failures arrive as an `Outcome`. */
export class ServerError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

export const failureOf = (error: unknown): Failure =>
  error instanceof ServerError ? error.failure : { kind: "page", message: String(error) };

async function request(url: string, init?: RequestInit): Promise<{ response: Response; text: string }> {
  try {
    const response = await fetch(url, init);
    return { response, text: await response.text() };
  } catch {
    throw new ServerError({ kind: "disconnected", message: "Check that `cordboard explore` is still running." });
  }
}

function refusal({ status }: Response, text: string): ServerError {
  const reported = tryParse(text)?.error as Failure | undefined;
  // A 401 that relays the platform's carries its status. Any other is about the launch token.
  if (status === 401 && reported?.correlationId === undefined && reported?.status === undefined) {
    return new ServerError({ kind: "locked", message: "Open the link that cordboard printed when it started." });
  }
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

export const operationUrl = (name: string): string => `/api/operations/${encodeURIComponent(name)}`;

/** Never rejects: every failure is an outcome to show. */
export async function runOperation(name: string, params: JsonObject): Promise<Outcome> {
  try {
    const { response, text } = await request(operationUrl(name), {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: printJson(params),
    });
    const outcome = tryParse(text);
    if (outcome && (outcome.error ?? outcome.status)) return outcome as unknown as Outcome;
    throw refusal(response, text);
  } catch (error) {
    return { error: failureOf(error) };
  }
}
