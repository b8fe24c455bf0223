import { useQuery } from "@tanstack/react-query";
import { useCombobox } from "downshift";
import { useState, type ChangeEventHandler } from "react";
import { choicesQuery } from "../api/queries";
import type { Choice, ChoiceSource } from "../api/types";
import type { JsonObject } from "../json/json";
import { looksLikeId } from "../json/names";
import { useDebounced } from "../ui/useDebounced";
import { pickedName, rememberPicked } from "./picked";

interface Props {
  source: ChoiceSource;
  /** The params that say which list is meant, where it belongs to another object. */
  others?: JsonObject;
  control: { id: string; value: string; onChange: ChangeEventHandler<HTMLInputElement> };
  onChoose: (choice: Choice) => void;
}

/** One input that holds the id: typing searches by name or email, and choosing fills the id in. */
export function IdPicker({ source, others = {}, control, onChoose }: Props) {
  const [searching, setSearching] = useState(false);
  const text = useDebounced(control.value, 200);
  const wanted = searching && !looksLikeId(control.value);
  const fresh = wanted && text === control.value;
  const search = useQuery({ ...choicesQuery(source, text, others), enabled: fresh });
  const items = (fresh && search.data) || [];

  const { getInputProps, getMenuProps, getItemProps, highlightedIndex } = useCombobox({
    items,
    inputId: control.id,
    inputValue: control.value,
    selectedItem: null,
    isOpen: searching,
    itemToString: (choice) => choice?.id ?? "",
    onIsOpenChange: ({ isOpen }) => setSearching(isOpen),
    onSelectedItemChange({ selectedItem }) {
      if (!selectedItem) return;
      rememberPicked(selectedItem);
      onChoose(selectedItem);
    },
  });

  function status(): string {
    const picked = pickedName(control.value);
    if (picked) return picked;
    if (wanted && search.error) return `Could not search: ${search.error.message}`;
    if (wanted && (!fresh || search.isFetching)) return "Searching…";
    return wanted && items.length === 0
      ? "Nothing matches. The text will be used as it is."
      : "Search by name or email, or paste an ID.";
  }

  return (
    <div className="lookup">
      <input
        {...getInputProps({
          ...control,
          type: "text",
          "aria-labelledby": undefined,
          "aria-expanded": items.length > 0,
          onKeyDown(event) {
            // With no choice marked, Enter submits the form as in any other input.
            if (event.key === "Enter" && highlightedIndex < 0) {
              Object.assign(event, { preventDownshiftDefault: true });
              setSearching(false);
            }
          },
        })}
      />
      <ul {...getMenuProps({ "aria-label": "Matches" })} className="options popup" hidden={items.length === 0}>
        {items.map((item, index) => (
          <li key={item.id} {...getItemProps({ item, index })} data-marked={index === highlightedIndex}>
            <span className="grow">{item.name}</span>
            <span className="hint">{[item.email, item.detail].filter(Boolean).join(" · ")}</span>
          </li>
        ))}
      </ul>
      <p className="hint one-line" aria-live="polite" title={status()}>
        {status()}
      </p>
    </div>
  );
}
