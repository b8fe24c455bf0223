import { useCombobox } from "downshift";
import { Search } from "lucide-react";
import type { ChangeEvent, ReactNode } from "react";
import { Dialog } from "./Dialog";

interface Props<Item> {
  label: string;
  text: string;
  items: Item[];
  /** Shown when there are no items. */
  empty: string;
  children: (item: Item) => ReactNode;
  onText: (text: string) => void;
  onChoose: (item: Item) => void;
  onClose: () => void;
}

const { InputBlur } = useCombobox.stateChangeTypes;

/** Type to narrow a list, then choose with the arrows and Enter, or a click. */
export function ChooserDialog<Item>({ label, text, items, empty, children, onText, onChoose, onClose }: Props<Item>) {
  const { getInputProps, getMenuProps, getItemProps, highlightedIndex } = useCombobox({
    items,
    isOpen: true,
    inputValue: text,
    selectedItem: null,
    defaultHighlightedIndex: 0,
    // Leaving the input is not a choice, and the first item is marked even if it arrives late.
    stateReducer: (state, { type, changes }) =>
      type === InputBlur ? state : { ...changes, highlightedIndex: Math.max(changes.highlightedIndex ?? 0, 0) },
    onSelectedItemChange({ selectedItem }) {
      if (!selectedItem) return;
      onClose();
      onChoose(selectedItem);
    },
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
            onKeyDown: ({ key }) => key === "Escape" && onClose(),
          })}
        />
        <kbd>Esc</kbd>
      </div>
      <ul {...getMenuProps({ "aria-label": "Matches" })} className="options">
        {items.map((item, index) => (
          <li key={index} {...getItemProps({ item, index })} data-marked={index === highlightedIndex}>
            {children(item)}
          </li>
        ))}
      </ul>
      {items.length === 0 && empty && (
        <p className="empty" role="status">
          {empty}
        </p>
      )}
    </Dialog>
  );
}
