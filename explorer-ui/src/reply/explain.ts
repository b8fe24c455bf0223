import type { Failure } from "../api/types";

type Explanation = [title: string, advice?: string];

const BY_STATUS: Record<number, Explanation> = {
  400: ["The platform did not accept these values", "Correct what it names below and run again."],
  401: [
    "You are not signed in to the platform",
    "The login has expired or was revoked. Sign in again, or restart the explorer with working credentials.",
  ],
  403: [
    "You do not have permission to do this",
    "Ask an administrator for the permission, in the division that holds this object.",
  ],
  404: ["That was not found", "Check the ID. The object may have been deleted, or may belong to another org."],
  409: [
    "This clashes with what is there now",
    "Someone may have changed it since it was loaded, or the name is taken. Review the form and run again.",
  ],
  429: ["Too many requests for now", "The org has reached a rate limit. Wait a minute and run again."],
};

const BY_KIND: Record<string, Explanation> = {
  locked: ["This page is locked"],
  not_allowed: ["This explorer does not allow that", "Ask whoever runs it, if you need to do this."],
  limited: ["You have reached your request limit", "Nothing was sent. Wait a minute and try again."],
  in_part: ["This stopped part of the way through", "The changes that were made before it stopped are still in place."],
  conflict: [
    "Someone else has changed this",
    "Their change was kept, and yours was not sent. Plan again to start from what is there now.",
  ],
  lost_run: ["The page has lost touch with this run", "It may have gone on. Look in the history before you repeat it."],
  disconnected: ["The explorer is not answering"],
  not_signed_in: ["You are not signed in to the platform"],
  job_failed: ["The job failed"],
  awaiting_approval: ["The job is waiting for approval"],
  unknown_outcome: ["This may or may not have gone through"],
  cancelled: ["Cancelled"],
  page: ["This page could not be shown"],
};

export function explain({ kind, status = 0, code = "" }: Failure): Explanation {
  const byKind = BY_KIND[kind];
  // These say more than the status of the request that met them.
  if (byKind && ["in_part", "conflict"].includes(kind)) return byKind;
  if (status >= 500)
    return [
      "The platform had a problem",
      "If this was a change, check whether it took effect before you run it again.",
    ];
  // Most taken names get a 400.
  const isTaken = status === 400 && /duplicate.*name|already\.exists/.test(code);
  return BY_STATUS[isTaken ? 409 : status] ?? byKind ?? ["That did not work"];
}
