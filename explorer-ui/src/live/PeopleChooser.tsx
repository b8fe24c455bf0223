import { useState } from "react";
import { ObjectLine, useFoundObjects } from "../catalog/objectSearch";
import type { ObjectRef } from "../objects/links";
import { ChooserDialog } from "../ui/ChooserDialog";
import { WATCHED_KINDS } from "./watched";

export function PeopleChooser({ onChoose, onClose }: { onChoose: (object: ObjectRef) => void; onClose: () => void }) {
  const [text, setText] = useState("");
  const { objects, problems, isSettled } = useFoundObjects(text.trim(), { kinds: WATCHED_KINDS.join() });
  const state = isSettled ? (problems[0] ?? "No queue, group or team has that name.") : "Searching…";
  return (
    <ChooserDialog
      label="Find a queue, group or team"
      text={text}
      items={objects}
      isSettled={isSettled}
      empty={text.trim() ? state : "Everyone in it will be watched."}
      onText={setText}
      onChoose={onChoose}
      onClose={onClose}
    >
      {(object) => <ObjectLine object={object} />}
    </ChooserDialog>
  );
}
