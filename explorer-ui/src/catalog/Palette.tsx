import { useState } from "react";
import { useLocation } from "wouter";
import { useHistory } from "../history/history";
import { useRecentObjects } from "../objects/visits";
import { ChooserDialog } from "../ui/ChooserDialog";
import { objectResult, operationResult, useResults } from "./results";

const MOST_RECENT = 6;

export function Palette({ onClose }: { onClose: () => void }) {
  const [, navigate] = useLocation();
  const [text, setText] = useState("");
  const search = text.trim();
  const usual = [
    ...useRecentObjects().slice(0, MOST_RECENT).map(objectResult),
    ...useHistory().favourites.map(operationResult),
  ];
  const { results, problems, isSettled, empty } = useResults(search);
  return (
    <ChooserDialog
      label="Search"
      text={text}
      items={search ? results : usual}
      isSettled={isSettled}
      note={problems[0]}
      empty={!search ? "Type a name, an email, a phone number, an ID or a question." : isSettled ? empty : "Searching…"}
      onText={setText}
      onChoose={({ href }) => navigate(href)}
      onClose={onClose}
    >
      {({ line }) => line}
    </ChooserDialog>
  );
}
