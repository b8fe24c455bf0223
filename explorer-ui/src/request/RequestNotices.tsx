import { useSession } from "../api/session";
import { canOverrule, type Problem } from "../form/problems";
import { nameOf } from "../json/names";
import { pathLabel } from "../schema/labels";
import { Notice } from "../ui/Notice";
import type { FormState } from "./formState";

export function ProblemList({
  form,
  problems,
  onOverrule,
}: {
  form: FormState;
  problems: Problem[];
  onOverrule: () => void;
}) {
  if (problems.length === 0) return null;
  return (
    <Notice tone="danger">
      <strong>Nothing was sent.</strong>
      <ul>
        {problems.map(({ path, message }, index) => (
          <li key={index}>
            {pathLabel(path)}: {message}
          </li>
        ))}
      </ul>
      {canOverrule(problems, form.params) && (
        <button type="button" onClick={onOverrule}>
          Send as it is
        </button>
      )}
    </Notice>
  );
}

export function FormNotices({ form: { operation, effect, original, failure } }: { form: FormState }) {
  const { allowWrites, person } = useSession();
  return (
    <>
      {original && (
        <Notice tone="info">
          Editing <strong>{nameOf(original) ?? "the current object"}</strong>.{" "}
          {operation.method === "PUT" ? "What you leave alone stays as it is." : "Blank fields stay as they are."}
        </Notice>
      )}
      {failure && failure.status !== 404 && (
        <Notice tone="warning">What is there now could not be read: {failure.message}</Notice>
      )}
      {effect !== "read" && !allowWrites && (
        <Notice tone="warning">
          This explorer is read-only, so it can show this change but not make it.{" "}
          {!person && (
            <>
              Start it with <code>--allow-writes</code> to make changes.
            </>
          )}
        </Notice>
      )}
    </>
  );
}
