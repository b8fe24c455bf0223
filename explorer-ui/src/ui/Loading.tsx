/** Used in place of Suspense, which holds a page back for 300 ms once it has shown a fallback. */
export function Loading() {
  return (
    <p className="empty loading" role="status">
      Loading…
    </p>
  );
}
