import { ChevronRight } from "lucide-react";
import { useEffect, useRef, useState, type ReactNode } from "react";

interface Props {
  title: string;
  /** `inView` is for what costs a call and is usually wanted. */
  opens?: "atOnce" | "inView" | "onRequest";
  children: ReactNode;
}

/** A part of a page that is drawn, and so read from the org, only once someone looks at it. */
export function Section({ title, opens = "onRequest", children }: Props) {
  const ref = useRef<HTMLElement>(null);
  const [chosen, setChosen] = useState<boolean>();
  const [wasSeen, setWasSeen] = useState(false);
  useEffect(() => {
    if (opens !== "inView" || !ref.current) return;
    const observer = new IntersectionObserver(
      (entries) => entries.some((own) => own.isIntersecting) && setWasSeen(true),
    );
    observer.observe(ref.current);
    return () => observer.disconnect();
  }, [opens]);
  const isOpen = chosen ?? opens !== "onRequest";
  return (
    <section ref={ref} className="panel part" aria-label={title} onFocus={() => setWasSeen(true)}>
      <h2>
        <button type="button" className="disclosure" aria-expanded={isOpen} onClick={() => setChosen(!isOpen)}>
          <ChevronRight /> {title}
        </button>
      </h2>
      {isOpen && <div className="part-body">{(wasSeen || chosen || opens === "atOnce") && children}</div>}
    </section>
  );
}
