import { Check, Copy } from "lucide-react";
import { useState } from "react";

export function CopyButton({ label, text }: { label: string; text: () => string }) {
  const [result, setResult] = useState<"Copied" | "Could not copy">();
  async function copy() {
    try {
      await navigator.clipboard.writeText(text());
      setResult("Copied");
    } catch {
      setResult("Could not copy");
    }
    setTimeout(() => setResult(undefined), 1500);
  }
  return (
    <button type="button" aria-live="polite" onClick={() => void copy()}>
      {result === "Copied" ? <Check /> : <Copy />} {result ?? label}
    </button>
  );
}
