import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { sentence } from "../schema/labels";
import { useTitle } from "../shell/useTitle";
import { Notice } from "../ui/Notice";
import { Tabs } from "../ui/Tabs";
import { AccessPanel } from "./AccessPanel";
import { teamQuery } from "./queries";
import { AuditPanel, RunsPanel } from "./records";
import "./team.css";
import type { Access } from "./types";

const TABS = ["Runs", "Audit log", "Access"] as const;
const FILTERS = [
  ["person", "Person", "search"],
  ["object", "Object", "search"],
  ["from", "From", "date"],
  ["to", "To", "date"],
] as const;

/** The start of a day in the browser's zone, or of one that many days later. */
function startOfDay(day: string, later: number): string {
  const start = new Date(`${day}T00:00`);
  start.setDate(start.getDate() + later);
  return Number.isNaN(start.getTime()) ? "" : start.toISOString();
}

export function AdminPage() {
  const [tab, setTab] = useState<(typeof TABS)[number]>("Runs");
  const [filter, setFilter] = useState<Record<string, string>>({});
  const { data } = useQuery({ ...teamQuery<Access>("access"), throwOnError: (_, { state }) => !state.data });
  useTitle("Admin");

  function search(form: HTMLFormElement) {
    const given = (name: string) => new FormData(form).get(name) as string;
    const [from, to] = [startOfDay(given("from"), 0), startOfDay(given("to"), 1)];
    setFilter({ person: given("person"), object: given("object"), from, to });
  }

  return (
    <div className="page">
      <h1>Admin</h1>
      {data?.problems.map((problem) => (
        <Notice key={problem} tone="warning">
          {sentence(problem)}
        </Notice>
      ))}
      <Tabs label="Admin" names={TABS} selected={tab} onSelect={setTab} />
      <form
        className="team-controls"
        aria-label="Filter"
        hidden={tab === "Access"}
        onSubmit={(event) => {
          event.preventDefault();
          search(event.currentTarget);
        }}
      >
        {FILTERS.map(([name, label, type]) => (
          <label key={name} className="stack">
            <span>{label}</span>
            <input name={name} type={type} />
          </label>
        ))}
        <button type="submit">Filter</button>
      </form>
      {tab === "Runs" && <RunsPanel filter={filter} />}
      {tab === "Audit log" && <AuditPanel filter={filter} />}
      {tab === "Access" && <AccessPanel />}
    </div>
  );
}
