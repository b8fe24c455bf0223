import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { areaQuery, areasQuery } from "../api/queries";
import type { OperationSummary } from "../api/types";
import { countOf } from "../schema/labels";
import { useTitle } from "../shell/useTitle";
import { Loading } from "../ui/Loading";
import { OperationList } from "./OperationList";
import { SearchBox } from "./SearchBox";

const isFading = ({ lifecycle }: OperationSummary) => Number(lifecycle === "deprecated" || lifecycle === "retired");
const depth = ({ path }: OperationSummary) => path?.split("/").length ?? 0;

/** Short routes are an area's main resources, so they come first. */
const byProminence = (a: OperationSummary, b: OperationSummary) =>
  isFading(a) - isFading(b) || depth(a) - depth(b) || (a.path ?? "").localeCompare(b.path ?? "");

export function AreaPage({ name }: { name: string }) {
  const title = useQuery(areasQuery).data?.find((area) => area.name === name)?.title ?? name;
  const { data: operations } = useQuery({ ...areaQuery(name), throwOnError: true });
  useTitle(title);
  if (!operations) return <Loading />;
  return (
    <div className="page">
      <div>
        <nav aria-label="Breadcrumb" className="crumbs">
          <Link href="/">Home</Link>
        </nav>
        <h1>{title}</h1>
        <p className="hint">{countOf(operations.length, "operation")}</p>
      </div>
      <SearchBox placeholder={`Search ${title}`} area={name}>
        <div className="panel">
          <OperationList operations={operations.toSorted(byProminence)} />
        </div>
      </SearchBox>
    </div>
  );
}
