import { textOf } from "../../json/json";
import { useEditor } from "../context";
import { useControl } from "./useControl";

export function ChoiceWidget() {
  const { set } = useEditor();
  const {
    field,
    control: { placeholder, ...control },
  } = useControl();
  const listed = (field.schema.enum ?? [true, false]).filter((option) => option !== null);
  // The platform sends words that no enum lists; they must survive an edit.
  const unlisted = control.value !== "" && !listed.map(textOf).includes(control.value);
  const options = unlisted ? [...listed, field.value] : listed;
  return (
    <select
      {...control}
      onChange={({ target }) =>
        set(
          field.path,
          options.find((option) => textOf(option) === target.value),
        )
      }
    >
      <option value="">{placeholder ?? "Not set"}</option>
      {options.map((option, index) => (
        <option key={index} value={textOf(option)}>
          {typeof option === "boolean" ? (option ? "Yes" : "No") : textOf(option)}
        </option>
      ))}
    </select>
  );
}
