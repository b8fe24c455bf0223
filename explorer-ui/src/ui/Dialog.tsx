import { useLayoutEffect, useRef, type ReactNode } from "react";
import { createPortal } from "react-dom";

interface Props {
  label: string;
  className?: string;
  children: ReactNode;
  onClose: () => void;
}

/** Open while mounted. The browser traps focus, closes on Escape, and gives focus back. */
export function Dialog({ label, className, children, onClose }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  // In a portal, so that Enter in a dialog never submits the form that opened it.
  return createPortal(
    <dialog
      ref={ref}
      aria-label={label}
      className={className}
      onClose={onClose}
      onMouseDown={({ target }) => target === ref.current && onClose()}
    >
      <div className="dialog-content">{children}</div>
    </dialog>,
    document.body,
  );
}
