import { useState } from "react";
import { timeZone } from "../../form/time";
import { Legend, seriesClass } from "../Legend";
import { durationText, type Timeline } from "./timelines";

const TICKS = [0, 0.25, 0.5, 0.75, 1];
const when = (time: number) => new Date(time).toLocaleString();

function Lanes({ timeline: { start, end, lanes } }: { timeline: Timeline }) {
  const length = Math.max(end - start, 1);
  const share = (milliseconds: number) => `${(100 * milliseconds) / length}%`;
  const kinds = [...new Set(lanes.flatMap(({ spans }) => spans.map(({ kind }) => kind)))];
  return (
    <div className="figure" tabIndex={0} role="group" aria-label="Lanes">
      <p className="hint">
        Started {when(start)} ({timeZone()}), lasted {durationText(end - start)}.
      </p>
      {lanes.map(({ title, spans }, lane) => (
        <div key={lane} className="lane">
          <span className="one-line" title={title}>
            {title}
          </span>
          <div className="track">
            {spans.map((span, index) => {
              const lasted = span.end === undefined ? "still going" : durationText(span.end - span.start);
              const label = `${span.kind}, ${lasted}, from ${when(span.start)}`;
              const place = { left: share(span.start - start), width: share((span.end ?? end) - span.start) };
              return (
                <span
                  key={index}
                  role="img"
                  aria-label={label}
                  title={label}
                  className={seriesClass(kinds.indexOf(span.kind))}
                  style={place}
                >
                  {span.kind} {lasted}
                </span>
              );
            })}
          </div>
        </div>
      ))}
      <div className="lane">
        <span />
        <div className="axis hint">
          {TICKS.map((tick) => (
            <span key={tick}>{durationText(tick * length)}</span>
          ))}
        </div>
      </div>
      <Legend names={kinds} />
    </div>
  );
}

export function TimelineView({ timelines }: { timelines: Timeline[] }) {
  const [selected, setSelected] = useState(0);
  const timeline = timelines[selected];
  return (
    <>
      {timelines.length > 1 && (
        <div className="toolbar">
          <select
            aria-label="Timeline to show"
            value={selected}
            onChange={({ target }) => setSelected(Number(target.value))}
          >
            {timelines.map(({ title, start }, index) => (
              <option key={index} value={index}>
                {when(start)} · {title}
              </option>
            ))}
          </select>
        </div>
      )}
      {timeline && <Lanes timeline={timeline} />}
    </>
  );
}
