import { useControl } from "./useControl";

export function LineWidget() {
  const { field, control, numeric } = useControl();
  if (field.secret) return <input {...control} type="password" autoComplete="new-password" />;
  // Not `type="number"`, which rounds long numbers and hides what it cannot parse.
  return <input {...control} type="text" inputMode={numeric ? "decimal" : "text"} />;
}

export function LinesWidget() {
  return <textarea {...useControl().control} rows={5} />;
}
