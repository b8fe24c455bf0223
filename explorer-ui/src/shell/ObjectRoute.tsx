import type { ComponentType } from "react";
import { useSearchParams } from "wouter";
import { usePathname } from "wouter/use-browser-location";
import { onDemand } from "../ui/onDemand";

const KindPage = onDemand("kind", async () => (await import("../objects/KindPage")).KindPage);
const ObjectPage = onDemand("object", async () => (await import("../objects/ObjectPage")).ObjectPage);

/** Kinds whose objects have a page of their own, in place of the one drawn from the table of kinds. */
const OWN_PAGES = new Map<string, ComponentType<{ id: string }>>([]);

/** `/o/KIND` and `/o/KIND/ID`. */
export function ObjectRoute() {
  // The router half decodes a path, and an id that users choose may hold any character.
  const [kind = "", id] = usePathname().split("/").slice(2).map(decodeURIComponent);
  const parents = useSearchParams()[0].getAll("in");
  if (!id) return <KindPage key={parents.join()} kind={kind} parents={parents} />;
  const own = { Page: OWN_PAGES.get(kind) };
  return own.Page ? <own.Page id={id} /> : <ObjectPage key={parents.join()} kind={kind} id={id} parents={parents} />;
}
