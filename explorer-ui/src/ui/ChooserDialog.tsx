import { useCombobox } from "downshift";
import { Search } from "lucide-react";
import { useEffect, useEffectEvent, useState, type ChangeEvent, type ReactNode } from "react";
import { Dialog } from "./Dialog";

interface Props<Item> {
  label: string;
  text: string;
  items: Item[];
  /** While it is false, better items may yet come first, and Enter waits for them. */
  isSettled?: boolean;
  note?: string;
  /** Shown when there are no items. */
  empty: string;
  children: (item: Item) => ReactNode;
  onText: (text: string) => void;
  onChoose: (item: Item) => void;
  onClose: () => void;
}

const { InputBlur } = useCombobox.stateChangeTypes;

/** Type to narrow a list, then choose with the arrows and Enter, or a click. */
export function ChooserDialog<Item>(props: Props<Item>) {
  const { label, text, items, isSettled = true, note, empty, children, onText, onChoose, onClose } = props;
  const [entered, setEntered] = useState<string>();
  function choose(item: Item | null | undefined) {
    if (!item) return;
    onClose();
    onChoose(item);
  }
  const chooseFirst = useEffectEvent(() => choose(items[0]));
  useEffect(() => void (entered === text && isSettled && chooseFirst()), [entered, text, isSettled]);
  const { getInputProps, getMenuProps, getItemProps, highlightedIndex } = useCombobox({
    items,
    isOpen: true,
    inputValue: text,
    selectedItem: null,
    defaultHighlightedIndex: 0,
    // Leaving the input is not a choice, and the first item is marked even if it arrives late.
    stateReducer: (state, { type, changes }) =>
      type === InputBlur ? state : { ...changes, highlightedIndex: Math.max(changes.highlightedIndex ?? 0, 0) },
    onSelectedItemChange: ({ selectedItem }) => choose(selectedItem),
  });
  return (
    <Dialog label={label} className="chooser" onClose={onClose}>
      <div className="chooser-input">
        <Search />
        <input
          {...getInputProps({
            "aria-label": label,
            placeholder: label,
            onChange: (event: ChangeEvent<HTMLInputElement>) => onText(event.target.value),
            onKeyDown(event) {
              if (event.key === "Escape") onClose();
              const waits = event.key === "Enter" && !isSettled && highlightedIndex <= 0;
              Object.assign(event, { preventDownshiftDefault: waits });
              setEntered(waits ? text : undefined);
            },
          })}
        />
        <kbd>Esc</kbd>
      </div>
      <ul {...getMenuProps({ "aria-label": "Matches", "aria-busy": !isSettled })} className="options">
        {items.map((item, index) => (
          <li key={index} {...getItemProps({ item, index })} data-marked={index === highlightedIndex}>
            {children(item)}
          </li>
        ))}
      </ul>
      {note && (
        <p className="problem chooser-note" role="status">
          {note}
        </p>
      )}
      {items.length === 0 && empty && (
        <p className="empty" role="status">
          {empty}
        </p>
      )}
    </Dialog>
  );
}
