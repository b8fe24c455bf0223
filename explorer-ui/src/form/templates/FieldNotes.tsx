import { printJson, sameJson } from "../../json/json";
import { Prose } from "../../ui/Prose";
import { fieldId, useEditor, useField } from "../context";

const EMPTY_NAMES = new Map([
  ['""', "Empty text"],
  ["null", "Null"],
  ["[]", "An empty list"],
  ["{}", "An empty object"],
]);

/** What a control cannot show by itself: a deliberate empty value, a description, a problem. */
export function FieldNotes() {
  const { problems, set } = useEditor();
  const { path, label, value, schema } = useField();
  const empty = EMPTY_NAMES.get(printJson(value));
  const hasHoles = typeof value === "object" && Object.keys(value ?? {}).length > 0;
  const problem = problems.find((candidate) => sameJson([...candidate.path], [...path]));
  return (
    <div id={`${fieldId(path)}__notes`} className="field-notes">
      {schema.description && (
        <p className="hint">
          <Prose text={schema.description} />
        </p>
      )}
      {empty && !hasHoles && (
        <p className="hint">
          {empty} will be sent.{" "}
          <button type="button" className="link" aria-label={`Leave out ${label}`} onClick={() => set(path, undefined)}>
            Leave out
          </button>
        </p>
      )}
      {problem && <p className="problem">{problem.message}</p>}
    </div>
  );
}
