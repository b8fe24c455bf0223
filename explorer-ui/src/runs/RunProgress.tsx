import type { Heard } from "./useEntries";

interface Props {
  /** Such as "Sending". */
  doing: string;
  heard: Heard<unknown> | undefined;
  total: number | undefined;
  onStop: () => void;
}

export function RunProgress({ doing, heard, total, onStop }: Props) {
  const { entries = [], waiting } = heard ?? {};
  const done = entries.length;
  return (
    <div className="wrap run-progress">
      <span>
        {doing}
        {done > 0 && total ? ` ${done.toLocaleString("en")} of ${total.toLocaleString("en")}` : "…"}
      </span>
      <progress aria-label={doing} className="grow" max={total} value={done > 0 && total ? done : undefined} />
      {waiting && <span className="hint">Waiting: {waiting}</span>}
      {/* It takes the place of Confirm, so the second half of a double click can land here. */}
      <button type="button" onClick={({ detail }) => detail < 2 && onStop()}>
        Stop
      </button>
    </div>
  );
}
