import { pickedName } from "../form/picked";
import { textOf, type Json } from "../json/json";
import { looksLikeId } from "../json/names";

const LONGEST = 600;

/** One side of a change, by name wherever the name is known. */
export function Value({ value }: { value: Json }) {
  if (value === undefined) return <span className="hint">not set</span>;
  if (value === "") return <span className="hint">empty text</span>;
  const text = textOf(value);
  // A plan gives a known id as `Support (ID)`.
  const [, planned, id = ""] = /^(.+) \(([^()]+)\)$/.exec(text) ?? [];
  if (looksLikeId(id)) return <span title={id}>{planned}</span>;
  const name = pickedName(text);
  if (!name) return text.length > LONGEST ? `${text.slice(0, LONGEST)}… (${text.length} characters)` : text;
  return (
    <span className="stack">
      {name} <code className="hint">{text}</code>
    </span>
  );
}
