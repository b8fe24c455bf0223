import { useVirtualizer } from "@tanstack/react-virtual";
import { useRef, type CSSProperties, type HTMLAttributes, type ReactNode } from "react";

interface Props<Row> extends Omit<HTMLAttributes<HTMLDivElement>, "children"> {
  rows: Row[];
  rowHeight: number;
  header?: ReactNode;
  children: (row: Row, position: CSSProperties, index: number) => ReactNode;
}

/** A scrolling box that draws only the rows in view. */
export function VirtualRows<Row>({ rows, rowHeight, header, children, className = "", ...attributes }: Props<Row>) {
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 15,
  });
  return (
    <div ref={scroller} tabIndex={0} className={`virtual ${className}`} {...attributes}>
      {header}
      <div className="virtual-rows" style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer
          .getVirtualItems()
          .map(({ index, start }) => children(rows[index] as Row, { top: start, height: rowHeight }, index))}
      </div>
    </div>
  );
}
