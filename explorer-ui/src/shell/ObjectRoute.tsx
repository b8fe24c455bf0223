import { useSearchParams } from "wouter";
import { usePathname } from "wouter/use-browser-location";
import { onDemand } from "../ui/onDemand";

const pages = () => import("../objects/pages");
const KindsPage = onDemand("kinds", async () => (await pages()).KindsPage);
const KindPage = onDemand("kind", async () => (await pages()).KindPage);
const ObjectPage = onDemand("object", async () => (await pages()).ObjectPage);
const ConversationPage = onDemand("conversation", async () => (await pages()).ConversationPage);

/** `/o`, `/o/KIND` and `/o/KIND/ID`. */
export function ObjectRoute() {
  // The router half decodes a path, and an id that users choose may hold any character.
  const [kind, id] = usePathname().split("/").slice(2).map(decodeURIComponent);
  const parents = useSearchParams()[0].getAll("in");
  if (!kind) return <KindsPage />;
  if (!id) return <KindPage key={parents.join()} kind={kind} parents={parents} />;
  if (kind === "conversation") return <ConversationPage id={id} />;
  return <ObjectPage key={parents.join()} kind={kind} id={id} parents={parents} />;
}
