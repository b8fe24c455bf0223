import { useSearchParams } from "wouter";

/** Text that is kept in the address, so that it outlasts a reload and Back. Changing it adds no step to the history. */
export function useQueryState(key: string): [string, (value: string) => void] {
  const [query, setQuery] = useSearchParams();
  function set(value: string) {
    const next = new URLSearchParams(location.search);
    if (value) next.set(key, value);
    else next.delete(key);
    setQuery(next, { replace: true });
  }
  return [query.get(key) ?? "", set];
}
