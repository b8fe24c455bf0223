import { Radio } from "lucide-react";
import { memo } from "react";
import { printJson, textOf } from "../json/json";
import { Notice } from "../ui/Notice";
import { MOST_KEPT, type Heard } from "./useListener";

const clock = new Intl.DateTimeFormat(undefined, { timeStyle: "medium" });

const Entry = memo(function Entry({ heard: { at, event, gap } }: { heard: Heard }) {
  if (!event) {
    return (
      <Notice tone="warning">
        <strong>Events before {clock.format(at)} may have been missed:</strong> {gap}
      </Notice>
    );
  }
  return (
    <details>
      <summary>
        <span className="hint">{clock.format(at)}</span>
        <span className="stack grow">
          <code className="one-line">{textOf(event.topicName)}</code>
          <span className="hint one-line">{printJson(event.eventBody).slice(0, 300)}</span>
        </span>
      </summary>
      <pre className="code">{printJson(event, 2)}</pre>
    </details>
  );
});

export function EventList({ heard }: { heard: Heard[] }) {
  const dropped = (heard[0]?.number ?? 0) - heard.length;
  if (heard.length === 0) {
    return (
      <p className="empty">
        <Radio /> Events will appear here, newest first.
      </p>
    );
  }
  return (
    <ul className="events">
      {heard.map((one) => (
        <li key={one.number}>
          <Entry heard={one} />
        </li>
      ))}
      {dropped > 0 && (
        <li className="empty">
          The newest {MOST_KEPT} are kept, and {dropped} earlier ones are gone. “cordboard listen” prints them all.
        </li>
      )}
    </ul>
  );
}
