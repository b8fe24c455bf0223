import type { ReactNode } from "react";
import { Link } from "wouter";
import { objectHref, type ObjectRef } from "./links";

/** A link to an object's page. It shows its children, such as the object's name, or else the id. */
export function ObjectLink({ children, ...object }: ObjectRef & { children?: ReactNode }) {
  return <Link href={objectHref(object)}>{children ?? object.id}</Link>;
}
