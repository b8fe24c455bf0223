/** Links an id in a reply to its object's page. The server says which kind it is, at no call to the platform. */
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { getJson } from "../api/client";
import { asObject, type Json } from "../json/json";
import type { Path } from "../json/path";
import { objectHref } from "../objects/links";
import type { Reply } from "./reply";

interface Target {
  kind: string;
  parents: string[];
  /** The call's parameters that hold the parents' ids, where the reply does not. */
  parentParams: string[];
}

export interface IdPlace {
  reply: Pick<Reply, "operation" | "params">;
  /** From the reply, or from the row of a list. */
  path: Path;
  id: string;
  /** The object that has the id as a member, which may have a link beside it. */
  holder?: Json;
}

export function useIdHref({ reply: { operation, params }, path, id, holder }: IdPlace): string | undefined {
  const keys = path.filter((step) => typeof step === "string").join(".");
  const { selfUri } = asObject(holder);
  const isOwnLink = typeof selfUri === "string" && path.at(-1) === "id" && selfUri.endsWith(`/${id}`);
  const query = { keys, ...(isOwnLink && { collection: selfUri.slice(0, -id.length - 1) }) };
  const { data } = useQuery({
    queryKey: ["link", operation.name, query],
    queryFn: () => getJson<Target | null>(`/api/links/${encodeURIComponent(operation.name)}`, query),
    enabled: id !== "",
  });
  if (!data || id === "") return undefined;
  const given = data.parentParams.map((name) => params[name]).filter((value) => typeof value === "string");
  return objectHref({ kind: data.kind, id, parents: [...data.parents, ...given] });
}

export function IdLink({
  children,
  label,
  otherwise = children,
  ...place
}: IdPlace & { children: ReactNode; label?: string; otherwise?: ReactNode }) {
  const href = useIdHref(place);
  return href ? (
    <Link href={href} aria-label={label} title={label}>
      {children}
    </Link>
  ) : (
    otherwise
  );
}
