import { labelOf } from "../schema/labels";
import { CopyButton } from "../ui/CopyButton";
import { ObjectLink } from "./ObjectLink";
import { shownText, timeText } from "./shown";
import type { Fact, Shown } from "./types";

export function Facts({ facts }: { facts: Fact[] }) {
  return (
    <dl className="object-fields">
      {facts.map(({ words, value }, index) => (
        <div key={index}>
          <dt>{labelOf(words)}</dt>
          <dd>
            <ShownValue value={value} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** With `inLine`, nested fields are run together, as a table's cell needs. */
export function ShownValue({ value, inLine = false }: { value: Shown | undefined; inLine?: boolean }) {
  if (value === undefined) return null;
  if (typeof value !== "object") return shownText(value);
  if ("kind" in value) return <ObjectLink {...value} />;
  if ("time" in value) return <time dateTime={value.time}>{timeText(value.time)}</time>;
  if ("id" in value) return <CopyButton label="Copy ID" text={() => value.id} />;
  if ("fields" in value) return inLine ? shownText(value) : <Facts facts={value.fields} />;
  if (!("items" in value)) return shownText(value);
  const isRunTogether = inLine || !value.items.some((item) => typeof item === "object" && "fields" in item);
  return value.items.map((item, index) => (
    <span key={index}>
      {index > 0 && isRunTogether && ", "}
      <ShownValue value={item} inLine={inLine} />
    </span>
  ));
}
