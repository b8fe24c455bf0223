import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { SheetFormat } from "../api/download";

const FORMATS = [
  ["xlsx", "Excel"],
  ["csv", "CSV"],
] as const;

interface Props {
  /** What is saved, such as "Template". */
  what: string;
  disabled?: boolean;
  save: (format: SheetFormat) => Promise<void>;
}

export function SheetButtons({ what, disabled, save }: Props) {
  const { mutate, isPending, error } = useMutation({ mutationFn: save });
  return (
    <>
      {error && (
        <span className="problem" role="alert">
          {error.message}
        </span>
      )}
      {FORMATS.map(([format, title]) => (
        <button key={format} type="button" disabled={isPending || disabled} onClick={() => mutate(format)}>
          <Download /> {what} as {title}
        </button>
      ))}
    </>
  );
}
