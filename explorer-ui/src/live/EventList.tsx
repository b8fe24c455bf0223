import { Radio } from "lucide-react";
import { memo } from "react";
import { printJson, textOf } from "../json/json";
import { ShownValue } from "../objects/ShownValue";
import { Notice } from "../ui/Notice";
import { MOST_KEPT, type Heard } from "./useListener";

const clock = new Intl.DateTimeFormat(undefined, { timeStyle: "medium" });

const Entry = memo(function Entry({ heard: { at, event, words, gap } }: { heard: Heard }) {
  if (!event) {
    return (
      <Notice tone="warning">
        <strong>Events before {clock.format(at)} may have been missed:</strong> {gap}
      </Notice>
    );
  }
  return (
    <>
      <p className="event">
        <span className="hint">{clock.format(at)}</span>
        {words ? (
          <span className="grow">
            <ShownValue value={words.subject} /> {words.text} <ShownValue value={words.object ?? undefined} />
          </span>
        ) : (
          <code className="grow one-line">{textOf(event.topicName)}</code>
        )}
      </p>
      <details>
        <summary className="hint">As it was sent</summary>
        <pre className="code">{printJson(event, 2)}</pre>
      </details>
    </>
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
