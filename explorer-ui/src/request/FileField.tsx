import type { ChangeEvent } from "react";
import { useState } from "react";

/** The server's limit, less room for the params. */
const MOST_MEBIBYTES = 127;

export function FileField({ onChoose }: { onChoose: (file: File | undefined) => void }) {
  const [refused, setRefused] = useState<string>();
  function choose({ target }: ChangeEvent<HTMLInputElement>) {
    const file = target.files?.[0];
    const tooLarge = file !== undefined && file.size > MOST_MEBIBYTES * 2 ** 20;
    if (tooLarge) target.value = "";
    setRefused(tooLarge ? file.name : undefined);
    onChoose(tooLarge ? undefined : file);
  }
  return (
    <div className="field">
      <div className="field-head">
        <label htmlFor="upload">File to upload</label>
      </div>
      <input id="upload" type="file" aria-describedby="upload-notes" onChange={choose} />
      <p id="upload-notes" className="hint" role="status">
        {refused
          ? `${refused} is over ${MOST_MEBIBYTES} MiB. Send it with “cordboard call --upload”.`
          : `Up to ${MOST_MEBIBYTES} MiB. Without one, you get only the link to send it to.`}
      </p>
    </div>
  );
}
