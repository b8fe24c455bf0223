import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { failureOf } from "../../api/client";
import { ReadingSelect, settingFor } from "../../sheet/ReadingSelect";
import { sheetText } from "../../sheet/text";
import { useControl } from "./useControl";

/** More than this makes a text area slow, and nobody edits it there. */
const LONGEST_SHOWN = 100_000;

/** CSV text, pasted or taken from a file. */
export function SheetWidget() {
  const { field, control, setText } = useControl();
  // Other fields may change while the file is read, and an older `setText` would put them back.
  const latest = useRef(setText);
  useEffect(() => void (latest.current = setText));
  const reading = useMutation({
    mutationFn: sheetText,
    onMutate: () => setText(""),
    onSuccess: ({ text }) => latest.current(text),
  });
  const { variables: last, error } = reading;
  // A choice stays on show once it is made, since only the text that it gives can prove it wrong.
  const setting =
    settingFor(error ? failureOf(error).remedy : undefined) ?? settingFor(Object.keys(last?.choices ?? {})[0]);
  const isLong = control.value.length > LONGEST_SHOWN;
  return (
    <>
      <input
        type="file"
        accept=".csv,.tsv,.txt,.xlsx"
        aria-label={`File for ${field.label}`}
        onChange={({ target }) => target.files?.[0] && reading.mutate({ file: target.files[0], choices: {} })}
      />
      {reading.error && (
        <p className="problem" role="alert">
          {reading.error.message}
        </p>
      )}
      {last && setting && (
        <ReadingSelect
          setting={setting}
          reading={last.choices}
          onChange={(choices) => reading.mutate({ ...last, choices })}
        />
      )}
      <textarea
        {...control}
        className="code"
        rows={5}
        wrap="off"
        placeholder={reading.isPending ? "Reading the file…" : "Or paste the rows here, with their header"}
        readOnly={isLong}
        value={isLong ? `${control.value.slice(0, 2000)}…` : control.value}
      />
    </>
  );
}
