import { useState } from "react";

const PAGE_SIZE = 50;

export function usePaged<Item>(all: Item[]) {
  const [wanted, turnTo] = useState(0);
  const last = Math.max(Math.ceil(all.length / PAGE_SIZE) - 1, 0);
  const page = Math.min(wanted, last);
  const start = page * PAGE_SIZE;
  return { items: all.slice(start, start + PAGE_SIZE), start, total: all.length, page, last, turnTo };
}

export function Pager({ paged: { items, start, total, page, last, turnTo } }: { paged: ReturnType<typeof usePaged> }) {
  if (last === 0) return null;
  const [from, to, of] = [start + 1, start + items.length, total].map((count) => count.toLocaleString("en"));
  return (
    <p className="wrap">
      <span className="hint grow" role="status">
        {from} to {to} of {of}
      </span>
      <button type="button" className="chip" disabled={page === 0} onClick={() => turnTo(page - 1)}>
        Previous
      </button>
      <button type="button" className="chip" disabled={page === last} onClick={() => turnTo(page + 1)}>
        Next
      </button>
    </p>
  );
}
