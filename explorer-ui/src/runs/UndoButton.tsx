import { Undo2 } from "lucide-react";
import { useState } from "react";
import { onDemand } from "../ui/onDemand";

const UndoDialog = onDemand("undo", async () => (await import("./UndoDialog")).UndoDialog);

interface Props {
  run: string;
  /** Tells it from the others in a list. */
  describedBy?: string;
  hidden?: boolean;
  /** Called when some of the run has been undone. */
  onUndone?: () => void;
}

export function UndoButton({ run, describedBy, hidden, onUndone }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" hidden={hidden} aria-describedby={describedBy} onClick={() => setOpen(true)}>
        <Undo2 /> Undo
      </button>
      {open && <UndoDialog run={run} onUndone={onUndone} onClose={() => setOpen(false)} />}
    </>
  );
}
