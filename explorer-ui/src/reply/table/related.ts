import type { OperationSummary } from "../../api/types";
import type { JsonObject } from "../../json/json";
import type { Reply } from "../reply";

const severity = ({ operation }: { operation: OperationSummary }) =>
  ["read", "write", "delete"].indexOf(operation.effect);

/** The operations on a row of a list, or just below it, each with the params that point at that row. */
export function relatedTo(
  row: JsonObject,
  { operation: { path }, params }: Pick<Reply, "operation" | "params">,
  neighbours: OperationSummary[],
) {
  const id = row.id ?? row.key;
  if (!path || typeof id !== "string") return [];
  const inherited = Object.fromEntries(Object.entries(params).filter(([name]) => path.includes(`{${name}}`)));
  return neighbours
    .flatMap((operation) => {
      const rest = operation.path?.startsWith(path) ? operation.path.slice(path.length) : "";
      const [, param, below = ""] = /^\/\{([^}]+)\}(\/[^/{]+)?$/.exec(rest) ?? [];
      return param && operation.lifecycle === "current"
        ? [{ operation, below, params: { ...inherited, [param]: id } }]
        : [];
    })
    .sort((a, b) => a.below.localeCompare(b.below) || severity(a) - severity(b));
}
