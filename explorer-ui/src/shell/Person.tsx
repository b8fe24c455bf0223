import { useMutation } from "@tanstack/react-query";
import { exchange } from "../api/client";
import { useSession } from "../api/session";

/** Loading the page afresh leaves nothing of theirs in it. */
async function signOut() {
  await exchange("POST", "/api/sign-out");
  location.assign("/");
}

export function Person() {
  const { person } = useSession();
  const { mutate, error, isPending } = useMutation({ mutationFn: signOut });
  if (!person) return null;
  return (
    <div className="person">
      <span className="stack">
        <strong className="one-line">{person.name}</strong>
        {error ? (
          <span className="problem one-line" role="alert" title={error.message}>
            Still signed in: {error.message}
          </span>
        ) : (
          <span className="hint one-line">{person.email}</span>
        )}
      </span>
      <button type="button" disabled={isPending} onClick={() => mutate()}>
        Sign out
      </button>
    </div>
  );
}
