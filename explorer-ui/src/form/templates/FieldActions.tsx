import { X } from "lucide-react";
import { asObject, type Json } from "../../json/json";
import { valueAt } from "../../json/path";
import { typeOf } from "../../schema/schema";
import { useEditor, useField } from "../context";

const EMPTY: Record<string, { noun: string; value: Json }> = {
  string: { noun: "empty text", value: "" },
  array: { noun: "empty list", value: [] },
  object: { noun: "empty object", value: {} },
};

/** A blank field is left out of the request, so sending an empty value takes a button. */
export function FieldActions() {
  const { set, remove, start } = useEditor();
  const { path, label, schema, required, value } = useField();
  const inBody = path[0] === "body";
  const empty = inBody && !schema.enum ? EMPTY[typeOf(schema) ?? ""] : undefined;
  const isBody = inBody && path.length === 1;
  const stays = value === undefined && Object.hasOwn(asObject(valueAt(start, path.slice(0, -1))), path.at(-1) ?? "");
  return (
    <div className="field-actions">
      {empty && (
        <button type="button" aria-label={`Send ${empty.noun} for ${label}`} onClick={() => set(path, empty.value)}>
          Send {empty.noun}
        </button>
      )}
      {inBody && !isBody && (
        <button type="button" aria-label={`Send null for ${label}`} onClick={() => set(path, null)}>
          Send null
        </button>
      )}
      {!required && !isBody && !stays && (
        <button type="button" aria-label={`Remove ${label}`} title="Remove" onClick={() => remove(path)}>
          <X />
        </button>
      )}
    </div>
  );
}
