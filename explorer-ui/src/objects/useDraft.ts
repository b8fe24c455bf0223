import { useState } from "react";
import { useSession } from "../api/session";
import { parseJson, printJson, type Json } from "../json/json";

/** State that outlasts a reload and Back. It is kept for this tab, this org and this person, and never holds a secret. */
export function useDraft<T>(place: string, blank: T): [T, (value: T) => void] {
  const { organization, apiUrl, person } = useSession();
  const key = `cordboard.draft ${organization?.id ?? apiUrl} ${person?.email ?? ""} ${place}`;
  const [value, setValue] = useState(() => {
    try {
      return (parseJson(sessionStorage.getItem(key) ?? "null") as T | null) ?? blank;
    } catch {
      return blank;
    }
  });
  function keep(next: T) {
    setValue(next);
    try {
      const text = printJson(next as Json);
      if (text === printJson(blank as Json)) sessionStorage.removeItem(key);
      else sessionStorage.setItem(key, text);
    } catch {
      // It still lasts as long as the page.
    }
  }
  return [value, keep];
}
