import type { Choice } from "../../api/types";
import { asObject } from "../../json/json";
import { valueAt } from "../../json/path";
import { declares } from "../../schema/schema";
import { withoutDeclaredSecrets } from "../../schema/secrets";
import { useEditor } from "../context";
import { clean } from "../draft";
import { IdPicker } from "../IdPicker";
import { useControl } from "./useControl";

export function LookupWidget() {
  const { operation, draft, set } = useEditor();
  const { field, control, setText } = useControl();
  const { path } = field;
  const param = String(path[0]);
  const source = { operation: operation.name, place: param === "body" ? path.join(".") : param };
  // These travel in an address, so secrets stay out.
  const beside = Object.entries(draft).filter(
    ([name]) => name !== param && name !== "body" && declares(operation.input, name),
  );
  const others = asObject(clean(withoutDeclaredSecrets(Object.fromEntries(beside), operation.input)));

  function choose({ id }: Choice) {
    const owner = path.slice(0, -1);
    if (path.at(-1) !== "id" || owner.length < 2) return setText(id);
    // A loaded reference also holds the name and link of the object that it used to mean.
    const kept = Object.entries(asObject(valueAt(draft, owner))).filter(([key]) => key !== "name" && key !== "selfUri");
    set(owner, { ...Object.fromEntries(kept), id });
  }
  return <IdPicker source={source} others={others} control={control} onChoose={choose} />;
}
