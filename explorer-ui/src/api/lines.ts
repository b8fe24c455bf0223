import { parseObject, type Json, type JsonObject } from "../json/json";
import type { Shown } from "../objects/types";
import type { Entry, HeldPlan } from "../runs/types";
import type { Reading } from "../snapshots/types";
import { DISCONNECTED, failureOf, refusal, send, ServerError, type Sending } from "./client";
import type { Failure, HeldFile } from "./types";

/** One line of an answer that arrives over time. Each has one of these members. */
export interface Line {
  items?: Json[];
  sheet?: unknown;
  rows?: Entry[];
  plan?: HeldPlan;
  run?: string;
  /** How far the reading of an org has come, and then what it gave. */
  reading?: Reading;
  result?: unknown;
  total?: number;
  job?: { id: string | null; state: string };
  file?: HeldFile;
  warning?: string;
  waiting?: string;
  listening?: number;
  disconnected?: string;
  event?: JsonObject;
  /** Beside an event, who or what it is about and what happened. */
  words?: { subject: Shown; text: string; object: Shown | null } | null;
  gap?: string;
  error?: Failure;
  done?: true;
}

/** Hears each line, and gives the failure that ended them, if one did. Aborting stops the server's work too. */
export async function readLines(url: string, sending: Sending, hear: (line: Line) => void) {
  try {
    const response = await send(url, sending);
    if (!response.ok || !response.body) throw refusal(response, await response.text());
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const texts = (unfinished + chunk.value).split("\n");
      unfinished = texts.pop() ?? "";
      for (const text of texts) {
        const line = parseObject(text) as Line;
        if (line.done ?? line.error) return line.error;
        hear(line);
      }
    }
    return DISCONNECTED;
  } catch (error) {
    if (sending.signal?.aborted) return { kind: "cancelled", message: "You cancelled it." };
    return error instanceof ServerError || error instanceof SyntaxError ? failureOf(error) : DISCONNECTED;
  }
}
