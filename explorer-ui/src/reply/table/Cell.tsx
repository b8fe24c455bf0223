import { Link } from "wouter";
import { asObject, isObject, parseJson, type Json, type JsonObject } from "../../json/json";
import { looksLikeId } from "../../json/names";
import { objectHref } from "../../objects/links";
import { operationLink } from "../../share/links";
import { IdLink } from "../IdLink";
import type { Reply } from "../reply";
import { conversationsLink } from "../report/figures";
import { cellText } from "./rows";

const MOST_LINKS = 10;

/** The member that holds a row's own id: `id`, a table row's `key`, or the first such as `conversationId`. */
export function ownId(row: JsonObject): { path: string[]; id: string; holder: JsonObject } {
  const key = ["id", "key", ...Object.keys(row).filter((name) => name.endsWith("Id"))].find(
    (name) => typeof row[name] === "string",
  );
  return { path: [key ?? ""], id: key ? cellText(row[key]) : "", holder: row };
}

function Item({ value, column, reply }: { value: Json; column: string; reply: Reply }) {
  const id = isObject(value) ? value.id : value;
  if (typeof id !== "string" || !(isObject(value) || looksLikeId(id))) return cellText(value);
  return (
    <IdLink reply={reply} path={isObject(value) ? [column, "id"] : [column]} id={id} holder={value}>
      {cellText(value)}
    </IdLink>
  );
}

/** Where a task's cell leads: a finding to its object and to what mends it, and a figure to its conversations. */
function taskLink(row: JsonObject, column: string, reply: Reply): string | undefined {
  const { kind, id, operation, params, userId } = row;
  if (column === "name" && typeof kind === "string" && typeof id === "string") return objectHref({ kind, id });
  if (column === "agent" && typeof userId === "string") return objectHref({ kind: "user", id: userId });
  if (column !== "operation" || typeof operation !== "string") return conversationsLink(row, column, reply);
  return params === undefined
    ? undefined
    : operationLink(operation, asObject(typeof params === "string" ? parseJson(params) : params));
}

/** A cell's text, with each object that it names as a link. */
export function Cell({ row, column, reply }: { row: JsonObject; column: string; reply: Reply }) {
  const value = row[column];
  const href = reply.operation.method === null ? taskLink(row, column, reply) : undefined;
  if (href) return <Link href={href}>{cellText(value)}</Link>;
  // A task gives `queue` or `queueName`, with `queueId` beside it.
  const beside = `${column.replace(/Names?$/, "")}Id`;
  const besideId = row[beside] ?? row[`${beside}s`];
  if (typeof value === "string" && typeof besideId === "string" && looksLikeId(besideId)) {
    return (
      <IdLink reply={reply} path={[beside]} id={besideId}>
        {value}
      </IdLink>
    );
  }
  if (column === "id")
    return (
      <IdLink reply={reply} {...ownId(row)}>
        {cellText(value)}
      </IdLink>
    );
  if (!Array.isArray(value)) return <Item value={value} column={column} reply={reply} />;
  const areReferences = value.every((item) =>
    typeof item === "string" ? looksLikeId(item) : asObject(item).name && asObject(item).id,
  );
  if (!areReferences || value.length > MOST_LINKS) return cellText(value);
  return value.map((item, index) => (
    <span key={index}>
      {index > 0 && ", "}
      <Item value={item} column={column} reply={reply} />
    </span>
  ));
}
