import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { exchange } from "../../api/client";
import { useControl } from "./useControl";

const asText = (file: File) => exchange<{ text: string }>("POST", "/api/sheets/text", undefined, { body: file });

/** More than this makes a text area slow, and nobody edits it there. */
const LONGEST_SHOWN = 100_000;

/** CSV text, pasted or taken from a file. The server reads the file, since it knows the formats. */
export function SheetWidget() {
  const { field, control, setText } = useControl();
  // Other fields may change while the file is read, and an older `setText` would put them back.
  const latest = useRef(setText);
  useEffect(() => void (latest.current = setText));
  const reading = useMutation({
    mutationFn: asText,
    onMutate: () => setText(""),
    onSuccess: ({ text }) => latest.current(text),
  });
  const isLong = control.value.length > LONGEST_SHOWN;
  return (
    <>
      <input
        type="file"
        accept=".csv,.tsv,.txt,.xlsx"
        aria-label={`File for ${field.label}`}
        onChange={({ target }) => target.files?.[0] && reading.mutate(target.files[0])}
      />
      {reading.error && (
        <p className="problem" role="alert">
          {reading.error.message}
        </p>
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
