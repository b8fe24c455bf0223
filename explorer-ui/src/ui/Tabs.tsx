import type { KeyboardEvent } from "react";

interface Props<Name> {
  label: string;
  names: readonly Name[];
  selected: Name;
  onSelect: (name: Name) => void;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs<Name extends string>({ label, names, selected, onSelect }: Props<Name>) {
  function move({ key, currentTarget }: KeyboardEvent) {
    const step = STEPS[key];
    if (!step) return;
    const tab =
      currentTarget.querySelectorAll("button")[(names.indexOf(selected) + step + names.length) % names.length];
    tab?.focus();
    tab?.click();
  }
  return (
    <div role="tablist" aria-label={label} className="tabs" onKeyDown={move}>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-selected={name === selected}
          tabIndex={name === selected ? 0 : -1}
          onClick={() => onSelect(name)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}
