import { INTERVAL_PRESETS, timeZone, toInstant, toPicked } from "../time";
import { useControl } from "./useControl";

export function IntervalWidget() {
  const { field, control, setText } = useControl();
  const [start = "", end = ""] = control.value.split("/");
  const setEnds = (from: string, to: string) => setText(from || to ? `${from}/${to}` : "");
  const picker = (name: string, instant: string, onPick: (instant: string) => void) => (
    <input
      type="datetime-local"
      aria-label={`${field.label} ${name}`}
      value={toPicked(instant)}
      onChange={({ target }) => onPick(toInstant(target.value))}
    />
  );
  return (
    <>
      <div className="wrap">
        {Object.entries(INTERVAL_PRESETS).map(([name, intervalAt]) => (
          <button key={name} type="button" className="chip" onClick={() => setText(intervalAt(new Date()))}>
            {name}
          </button>
        ))}
      </div>
      <div className="pair">
        {picker("start", start, (instant) => setEnds(instant, end))}
        {picker("end", end, (instant) => setEnds(start, instant))}
      </div>
      <input {...control} type="text" className="code" placeholder={control.placeholder ?? "start/end"} />
      <p className="hint">Picked in {timeZone()} time, sent as UTC.</p>
    </>
  );
}
