import { useSession, useSwitch } from "../api/session";
import { Notice } from "../ui/Notice";
import { orgName } from "./org";
import { SignInButton } from "./SignInButton";

export function SessionNotices() {
  const session = useSession();
  const { error } = useSwitch();
  return (
    <div className="session-notices">
      {error && <Notice tone="danger">The profile was not switched: {error.message}</Notice>}
      {session.problem && <Notice tone="danger">{session.problem}</Notice>}
      {session.canSignIn && !session.organization && (
        <Notice tone="info">
          You are not signed in to <strong>{orgName(session)}</strong>. Your token will stay out of the browser.
          <SignInButton />
        </Notice>
      )}
    </div>
  );
}
