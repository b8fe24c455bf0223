import { timeZone, toInstant, toPicked } from "../time";
import { useControl } from "./useControl";

/** The value as it is sent, beside a picker in the user's own time. */
export function MomentWidget() {
  const { field, control, setText } = useControl();
  if (field.schema.format === "date") return <input {...control} type="date" />;
  const zoned = field.schema.format === "date-time";
  const fromPicked = (picked: string) => (zoned ? toInstant(picked) : picked && `${picked}:00.000`);
  return (
    <>
      <div className="pair">
        <input
          type="datetime-local"
          aria-label={`Pick ${field.label}`}
          value={zoned ? toPicked(control.value) : control.value.slice(0, 16)}
          onChange={({ target }) => setText(fromPicked(target.value))}
        />
        <input {...control} type="text" className="code" />
      </div>
      <p className="hint">
        {zoned ? `Picked in ${timeZone()} time, sent as UTC.` : "Sent as picked, with no time zone."}
      </p>
    </>
  );
}
