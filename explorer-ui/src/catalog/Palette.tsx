import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useLocation } from "wouter";
import { searchQuery } from "../api/queries";
import { useHistory } from "../history/history";
import { operationLink } from "../share/links";
import { ChooserDialog } from "../ui/ChooserDialog";
import { OperationLine } from "./OperationList";

export function Palette({ onClose }: { onClose: () => void }) {
  const [, navigate] = useLocation();
  const [text, setText] = useState("");
  const search = text.trim();
  const { favourites } = useHistory();
  const { data, error } = useQuery(searchQuery(search));
  const searchState = error?.message ?? (data ? "Nothing matches. Try fewer or other words." : "Searching…");
  return (
    <ChooserDialog
      label="Search operations"
      text={text}
      items={search ? (data ?? []) : favourites}
      empty={search ? searchState : "Say what you need in your own words."}
      onText={setText}
      onChoose={({ name }) => navigate(operationLink(name))}
      onClose={onClose}
    >
      {(operation) => <OperationLine operation={operation} />}
    </ChooserDialog>
  );
}
