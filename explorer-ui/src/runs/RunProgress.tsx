interface Props {
  /** Such as "Sending". */
  doing: string;
  done: number | undefined;
  total: number | null | undefined;
  waiting?: string | null;
  /** Absent while it cannot be stopped from here. */
  onStop: (() => void) | undefined;
}

export function RunProgress({ doing, done = 0, total, waiting, onStop }: Props) {
  const isKnown = done > 0 && total;
  return (
    <div className="wrap run-progress">
      <span>
        {doing}
        {isKnown ? ` ${done.toLocaleString("en")} of ${total.toLocaleString("en")}` : "…"}
      </span>
      <progress aria-label={doing} className="grow" max={total ?? undefined} value={isKnown ? done : undefined} />
      {waiting && <span className="hint">Waiting: {waiting}</span>}
      {/* It takes the place of Confirm, so the second half of a double click can land here. */}
      <button type="button" disabled={!onStop} onClick={({ detail }) => detail < 2 && onStop?.()}>
        Stop
      </button>
    </div>
  );
}
