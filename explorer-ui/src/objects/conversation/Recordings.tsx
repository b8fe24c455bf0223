import { useMutation, useQuery } from "@tanstack/react-query";
import { Download, Play } from "lucide-react";
import { useEffect } from "react";
import { fetchFile } from "../../api/download";
import { runOperation, ServerError } from "../../api/client";
import { operationQuery, orgDataKey } from "../../api/queries";
import type { HeldFile } from "../../api/types";
import { Warnings } from "../../runs/Warnings";
import { ReadFailure } from "../ReadFailure";

const TASK = "downloadRecordings";

function Recording({ file: { name, url }, label }: { file: HeldFile; label: string }) {
  // From memory, since a player cannot seek in a file that is passed on as it arrives.
  const {
    mutate,
    data: source,
    error,
    isPending,
  } = useMutation({ mutationFn: async () => URL.createObjectURL(await fetchFile(url, {})) });
  useEffect(() => () => void (source && URL.revokeObjectURL(source)), [source]);
  return (
    <li className="wrap">
      {source ? (
        <audio controls autoPlay src={source} aria-label={label} />
      ) : (
        <button type="button" disabled={isPending} onClick={() => mutate()}>
          <Play /> Play {label}
        </button>
      )}
      <a href={url} download={name} className="button">
        <Download /> Save {label}
      </a>
      {error && <ReadFailure error={error} />}
    </li>
  );
}

export function Recordings({ id }: { id: string }) {
  const needs = useQuery(operationQuery(TASK)).data?.permissions.join(", ");
  const { data, error } = useQuery({
    queryKey: orgDataKey(TASK, id),
    async queryFn() {
      const outcome = await runOperation({ name: TASK, params: { conversationId: id } });
      if (outcome.error) throw new ServerError(outcome.error);
      return outcome;
    },
    // Their links expire.
    gcTime: 0,
  });
  if (error) return <ReadFailure error={error} needs={needs} />;
  if (!data) return <p role="status">The platform is preparing them…</p>;
  const { files = [], warnings = [] } = data;
  return (
    <>
      <Warnings warnings={warnings.map((warning) => warning.replace(`conversation ${id}`, "this conversation"))} />
      <ul className="recordings">
        {files.map((file, index) => (
          <Recording key={file.url} file={file} label={files.length > 1 ? `recording ${index + 1}` : "recording"} />
        ))}
      </ul>
    </>
  );
}
