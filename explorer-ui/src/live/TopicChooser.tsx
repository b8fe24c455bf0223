import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { topicsQuery } from "../api/queries";
import type { Topic } from "../api/types";
import { ChooserDialog } from "../ui/ChooserDialog";

const MOST_LISTED = 50;

export function TopicChooser({ onChoose, onClose }: { onChoose: (topic: Topic) => void; onClose: () => void }) {
  const [text, setText] = useState("");
  const { data, error } = useQuery(topicsQuery());
  const typed = text.trim();
  const words = typed.toLowerCase().split(/\s+/);
  const listed = (data ?? []).filter(({ template }) => words.every((word) => template.toLowerCase().includes(word)));
  const isOwn = /^v\d+\.\S+$/.test(typed) && listed.every(({ template }) => template !== typed);
  return (
    <ChooserDialog
      label="Find a topic, or type one"
      text={text}
      items={[...listed.slice(0, MOST_LISTED), ...(isOwn ? [{ template: typed, picker: null }] : [])]}
      empty={error?.message ?? (data ? "Nothing matches. A topic of your own starts with “v2.”" : "Loading…")}
      onText={setText}
      onChoose={onChoose}
      onClose={onClose}
    >
      {({ template }) => <code>{template}</code>}
    </ChooserDialog>
  );
}
