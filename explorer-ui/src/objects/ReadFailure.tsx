import { failureOf } from "../api/client";
import { FailureNotice } from "../reply/FailureNotice";
import { Notice } from "../ui/Notice";

/** Why one part of a page could not be read. A missing permission is named, and is no alarm. */
export function ReadFailure({ error, needs }: { error: unknown; needs?: string | null }) {
  const failure = failureOf(error);
  if (failure.status !== 403 && failure.kind !== "not_allowed") return <FailureNotice failure={failure} />;
  return (
    <Notice tone="warning">
      <strong>You may not see this.</strong>{" "}
      {failure.status === 403 && needs ? (
        <>
          It needs the permission <code>{needs}</code>.
        </>
      ) : (
        failure.message
      )}
    </Notice>
  );
}
