import { useState } from "react";
import { ChooserDialog } from "../../ui/ChooserDialog";

interface Candidate {
  name: string;
  label: string;
}

interface Props {
  candidates: Candidate[];
  /** Whether a name of the user's own may be added, as to a map. */
  acceptsKey: (name: string) => boolean;
  placeholder: string;
  onChoose: (name: string) => void;
  onClose: () => void;
}

export function FieldChooser({ candidates, acceptsKey, placeholder, onChoose, onClose }: Props) {
  const [text, setText] = useState("");
  const typed = text.trim();
  const position = ({ name, label }: Candidate) => `${label} ${name}`.toLowerCase().indexOf(typed.toLowerCase());
  const matches = candidates.filter((candidate) => position(candidate) >= 0).sort((a, b) => position(a) - position(b));
  const isNewKey = typed !== "" && acceptsKey(typed) && !matches.some(({ name }) => name === typed);
  return (
    <ChooserDialog
      label={placeholder}
      text={text}
      items={isNewKey ? [...matches, { name: typed, label: `Add “${typed}”` }] : matches}
      empty={typed && "No such field."}
      onText={setText}
      onChoose={({ name }) => onChoose(name)}
      onClose={onClose}
    >
      {({ name, label }) => (
        <>
          <span className="grow">{label}</span>
          <code className="hint" aria-hidden>
            {name}
          </code>
        </>
      )}
    </ChooserDialog>
  );
}
