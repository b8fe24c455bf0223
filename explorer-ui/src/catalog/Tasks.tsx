import { useQuery } from "@tanstack/react-query";
import { areaQuery, areasQuery } from "../api/queries";
import { OperationList } from "./OperationList";

const TASKS_AREA = "tasks";

/** Searches rather than operations, so that they hold whichever areas are linked. */
const STARTERS = {
  "Find a person": "list users",
  "Change a person’s details": "update user",
  "Add someone to a queue": "add queue members",
  "Find a call": "conversation details query",
  "End a stuck call": "hang up conversation",
  "Edit a data table": "list data table rows",
};

export function Tasks({ onSearch }: { onSearch: (text: string) => void }) {
  const isLinked = useQuery(areasQuery).data?.some(({ name }) => name === TASKS_AREA) ?? false;
  const { data: tasks } = useQuery({ ...areaQuery(TASKS_AREA), enabled: isLinked });
  return (
    <>
      <div className="wrap starters" role="group" aria-label="Starting points">
        {Object.entries(STARTERS).map(([label, search]) => (
          <button key={label} type="button" onClick={() => onSearch(search)}>
            {label}
          </button>
        ))}
      </div>
      {tasks && (
        <section className="panel tasks" aria-label="Tasks">
          <div className="panel-bar">
            <h2>Tasks</h2>
          </div>
          <OperationList operations={tasks} />
        </section>
      )}
    </>
  );
}
