import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { exchange } from "../api/client";
import { timeText } from "../objects/shown";
import { countOf } from "../schema/labels";
import { CopyButton } from "../ui/CopyButton";
import type { StoredSnapshot } from "./types";

export const snapshotName = ({ org, taken }: StoredSnapshot): string => `${org}, ${timeText(taken)}`;

export function Stored({ snapshot, onGone }: { snapshot: StoredSnapshot; onGone: () => void }) {
  const { id, objects, kinds, unread, path } = snapshot;
  const [isAsked, setIsAsked] = useState(false);
  const removal = useMutation({ mutationFn: () => exchange("DELETE", `/api/snapshots/${id}`), onSuccess: onGone });
  return (
    <li className="wrap">
      <span className="grow stack">
        <strong>{snapshotName(snapshot)}</strong>
        <span className="hint">{[countOf(objects, "object"), kinds.join(", ")].filter(Boolean).join(" · ")}</span>
        {removal.error && <span className="problem">{removal.error.message}</span>}
      </span>
      {unread.length > 0 && (
        <span className="badge warning" title={unread.map(({ kind, cause }) => `${kind}: ${cause}`).join("\n")}>
          {countOf(unread.length, "kind")} not read
        </span>
      )}
      {path && <CopyButton label="Copy its folder" text={() => path} />}
      <button
        type="button"
        onBlur={() => setIsAsked(false)}
        onClick={({ detail }) => (isAsked ? detail < 2 && removal.mutate() : setIsAsked(true))}
      >
        {isAsked ? "Delete it for good" : "Delete"}
      </button>
    </li>
  );
}
