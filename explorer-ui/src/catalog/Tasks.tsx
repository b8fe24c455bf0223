import { useQuery } from "@tanstack/react-query";
import { areaQuery, areasQuery } from "../api/queries";
import { OperationList } from "./OperationList";

const TASKS_AREA = "tasks";

export function Tasks() {
  const isLinked = useQuery(areasQuery).data?.some(({ name }) => name === TASKS_AREA) ?? false;
  const { data: tasks } = useQuery({ ...areaQuery(TASKS_AREA), enabled: isLinked });
  if (!tasks) return null;
  return (
    <section className="panel tasks" aria-label="Tasks">
      <div className="panel-bar">
        <h2>Tasks</h2>
      </div>
      <OperationList operations={tasks} />
    </section>
  );
}
