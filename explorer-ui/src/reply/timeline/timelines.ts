import { asObject, objectsIn, textOf, type Json, type JsonObject } from "../../json/json";

export interface Span {
  kind: string;
  start: number;
  /** Missing while the span is still going. */
  end: number | undefined;
}

export interface Timeline {
  title: string;
  start: number;
  end: number;
  lanes: { title: string; spans: Span[] }[];
}

const MOST_TIMELINES = 200;

function timeOf(value: Json): number | undefined {
  const time = typeof value === "string" && /^\d{4}-\d\d-\d\dT/.test(value) ? Date.parse(value) : NaN;
  return Number.isNaN(time) ? undefined : time;
}

function textUnder(object: JsonObject, name: RegExp): string | undefined {
  const found = Object.entries(object).find(([key, value]) => name.test(key) && typeof value === "string");
  return found && textOf(found[1]);
}

/** A span is an object with a type and a start, such as `segmentType` and `segmentStart`. */
function spanOf(object: JsonObject): Span[] {
  const startKey = Object.keys(object).find((key) => /Start$|^startTime$/.test(key)) ?? "";
  const start = timeOf(object[startKey]);
  const kind = object[startKey === "startTime" ? "type" : startKey.replace(/Start$/, "Type")];
  if (start === undefined || typeof kind !== "string") return [];
  return [{ kind, start, end: timeOf(object[startKey.replace("Start", "End").replace("start", "end")]) }];
}

const childrenOf = (object: JsonObject) => Object.values(object).flatMap(objectsIn);
const spansBelow = (object: JsonObject): Span[] =>
  childrenOf(object).flatMap((child) => [...spanOf(child), ...spansBelow(child)]);

/** A timeline for each subject (a conversation) whose children (participants) hold spans (segments). */
export function timelinesIn(subjects: Json[]): Timeline[] {
  return subjects
    .slice(0, MOST_TIMELINES)
    .map(asObject)
    .flatMap((subject, index) => {
      const lanes = childrenOf(subject)
        .map((child, place) => ({
          title:
            [textUnder(child, /^name$|Name$/), textUnder(child, /^purpose$/)].filter(Boolean).join(" · ") ||
            `Lane ${place + 1}`,
          spans: spansBelow(child).sort((a, b) => a.start - b.start),
        }))
        .filter(({ spans }) => spans.length > 0);
      if (lanes.length === 0) return [];
      const times = lanes.flatMap(({ spans }) => spans.flatMap(({ start, end }) => [start, end ?? start]));
      return [
        {
          title: textUnder(subject, /^id$|Id$/) ?? `Item ${index + 1}`,
          start: Math.min(...times),
          end: Math.max(...times),
          lanes,
        },
      ];
    });
}

export function durationText(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  if (seconds < 60) return `${seconds}s`;
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes}m ${seconds % 60}s` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}
