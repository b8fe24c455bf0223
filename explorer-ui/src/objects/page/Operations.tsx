import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { OperationLine } from "../../catalog/OperationList";
import { operationLink } from "../../share/links";
import type { ObjectRef } from "../links";
import { objectUrl, readQuery } from "../queries";
import type { FilledOperation } from "../types";
import { Section } from "./Section";

function Filled({ operations }: { operations: FilledOperation[] }) {
  return (
    <ul className="rows">
      {operations.map(({ operation, params }) => (
        <li key={operation.name}>
          <Link href={operationLink(operation.name, params)}>
            <OperationLine operation={operation} />
          </Link>
        </li>
      ))}
    </ul>
  );
}

/** The tasks and operations that take an object, with it filled in. Listing them costs no call. */
export function Operations({ object }: { object: ObjectRef }) {
  const { data = [] } = useQuery(readQuery<FilledOperation[]>(objectUrl(object, "/operations")));
  const tasks = data.filter(({ operation }) => operation.method === null);
  const others = data.filter(({ operation }) => operation.method !== null);
  return (
    <>
      {tasks.length > 0 && (
        <Section title="Tasks" opens="atOnce">
          <Filled operations={tasks} />
        </Section>
      )}
      {others.length > 0 && (
        <Section title="Operations">
          <Filled operations={others} />
        </Section>
      )}
    </>
  );
}
