import { countOf, sentence } from "../schema/labels";
import { Notice } from "../ui/Notice";
import type { Write } from "./types";

const MOST_REASONS = 5;

export function IrreversibleNotice({ writes }: { writes: Write[] }) {
  const all = writes.flatMap(({ irreversible }) => irreversible ?? []);
  const reasons = [...new Set(all)];
  if (all.length === 0) return null;
  return (
    <Notice tone="warning">
      <strong>
        {all.length === writes.length
          ? "This"
          : `${all.length.toLocaleString("en")} of the ${countOf(writes.length, "change")}`}{" "}
        cannot be undone.
      </strong>
      <ul>
        {reasons.slice(0, MOST_REASONS).map((reason) => (
          <li key={reason}>{sentence(reason)}</li>
        ))}
        {reasons.length > MOST_REASONS && <li>The others are marked in the list.</li>}
      </ul>
    </Notice>
  );
}
