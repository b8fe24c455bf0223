import { useVirtualizer } from "@tanstack/react-virtual";
import { useEffect, useEffectEvent, useRef, type CSSProperties, type HTMLAttributes, type ReactNode } from "react";

interface Props<Row> extends Omit<HTMLAttributes<HTMLDivElement>, "children"> {
  rows: Row[];
  rowHeight: number;
  header?: ReactNode;
  /** Hears the places of the first and last rows that are drawn. */
  onView?: (first: number, last: number) => void;
  children: (row: Row, position: CSSProperties, index: number) => ReactNode;
}

/** A scrolling box that draws only the rows in view. */
export function VirtualRows<Row>({
  rows,
  rowHeight,
  header,
  onView,
  children,
  className = "",
  ...attributes
}: Props<Row>) {
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 15,
  });
  const items = virtualizer.getVirtualItems();
  const [first, last] = [items[0]?.index ?? 0, items.at(-1)?.index ?? 0];
  const report = useEffectEvent(() => onView?.(first, last));
  useEffect(() => void report(), [first, last]);
  return (
    <div ref={scroller} tabIndex={0} className={`virtual ${className}`} {...attributes}>
      {header}
      <div className="virtual-rows" style={{ height: virtualizer.getTotalSize() }}>
        {items.map(({ index, start }) => children(rows[index] as Row, { top: start, height: rowHeight }, index))}
      </div>
    </div>
  );
}
