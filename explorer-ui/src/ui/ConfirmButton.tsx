import { useSession } from "../api/session";
import { onDemand } from "./onDemand";

const AskApproval = onDemand("ask", async () => (await import("../team/AskApproval")).AskApproval);

interface Props {
  plan: { id: string; approval?: string };
  destructive?: boolean;
  disabled?: boolean;
  onConfirm: () => void;
}

/** The one way to agree to a write. A read-only explorer gives the reason in its place. */
export function ConfirmButton({ plan, destructive, disabled, onConfirm }: Props) {
  if (!useSession().allowWrites) return <span className="badge warning">Read-only: nothing can be sent</span>;
  if (plan.approval) return <AskApproval key={plan.id} plan={plan.id} why={plan.approval} disabled={disabled} />;
  return (
    <button
      type="button"
      className={destructive ? "primary destructive" : "primary"}
      disabled={disabled}
      // The second half of a double click on the button before it can land here.
      onClick={({ detail }) => detail < 2 && onConfirm()}
    >
      Confirm
    </button>
  );
}
