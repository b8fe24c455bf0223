import { FileUp } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import "./drop-zone.css";

/** The reader's limit. */
const MOST_MEBIBYTES = 100;

interface Props {
  file: File | undefined;
  disabled: boolean;
  onChoose: (file: File) => void;
}

/** A file may be dropped anywhere on the page, since a near miss would otherwise open it in the browser. */
export function DropZone({ file, disabled, onChoose }: Props) {
  const [isOver, setIsOver] = useState(false);
  const [refusal, setRefusal] = useState<string>();

  async function take([chosen, ...others]: File[]) {
    if (!chosen || disabled) return;
    if (others.length > 0) return setRefusal("Drop one file at a time.");
    if (chosen.size > MOST_MEBIBYTES * 2 ** 20)
      return setRefusal(`${chosen.name} is over ${MOST_MEBIBYTES} MiB. Split it.`);
    try {
      // A copy, so that saving the file again cannot change it between the plan and the run.
      onChoose(new File([await chosen.arrayBuffer()], chosen.name));
      setRefusal(undefined);
    } catch {
      setRefusal(`${chosen.name} could not be opened.`);
    }
  }

  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setIsOver(event.type === "dragover" && !disabled);
    if (event.type === "drop") void take([...event.dataTransfer.files]);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag, listening);
    return () => listening.abort();
  }, []);

  return (
    <>
      <label className="drop-zone" data-over={isOver} data-filled={file !== undefined}>
        <FileUp />
        <span className="stack">
          <strong>{file?.name ?? "Drop a spreadsheet here, or choose one"}</strong>
          <span className="hint">
            {file ? "Drop or choose another" : `Excel (.xlsx) or CSV, up to ${MOST_MEBIBYTES} MiB`}
          </span>
        </span>
        <input
          type="file"
          className="unseen"
          accept=".csv,.tsv,.txt,.xlsx"
          disabled={disabled}
          onChange={({ target }) => {
            void take([...(target.files ?? [])]);
            // Or choosing the same file again, once mended, would do nothing.
            target.value = "";
          }}
        />
      </label>
      {refusal && (
        <p className="problem" role="alert">
          {refusal}
        </p>
      )}
    </>
  );
}
