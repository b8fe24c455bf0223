import { useEffect, useEffectEvent } from "react";

/** Each action's key, pressed with Ctrl or Command. Whichever component is mounted handles it. */
const KEYS = { "catalog.search": "K", "operation.run": "Enter" };
type Action = keyof typeof KEYS;

export const shortcutOf = (action: Action): string =>
  `${navigator.userAgent.includes("Mac") ? "⌘" : "Ctrl"} ${KEYS[action]}`;

export function useAction(action: Action, handle: () => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== KEYS[action].toLowerCase()) return;
    event.preventDefault();
    if (!document.querySelector("dialog[open]")) handle();
  });
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
