import { useSyncExternalStore } from "react";

/** A value kept in the browser's storage, or only in memory where storage is blocked or full. */
export function stored<T>(key: string, initial: T) {
  const listeners = new Set<() => void>();
  function load(): T {
    try {
      return (JSON.parse(localStorage.getItem(key) ?? "null") as T | null) ?? initial;
    } catch {
      return initial;
    }
  }
  let value = load();
  function publish(next: T) {
    value = next;
    listeners.forEach((listener) => listener());
  }
  addEventListener("storage", (event) => event.key === key && publish(load()));
  function subscribe(listener: () => void) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }
  return {
    useValue: () => useSyncExternalStore(subscribe, () => value),
    update(change: (value: T) => T) {
      publish(change(value));
      try {
        localStorage.setItem(key, JSON.stringify(value));
      } catch {
        // The value still lasts as long as the page.
      }
    },
  };
}
