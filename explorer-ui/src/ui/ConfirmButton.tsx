import { useSession } from "../api/session";

interface Props {
  destructive?: boolean;
  disabled?: boolean;
  onConfirm: () => void;
}

/** The one way to agree to a write. A read-only explorer gives the reason in its place. */
export function ConfirmButton({ destructive, disabled, onConfirm }: Props) {
  if (!useSession().allowWrites) return <span className="badge warning">Read-only: nothing can be sent</span>;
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
