import { countOf } from "../schema/labels";
import type { Cost } from "./types";

const LONGEST_IN_SECONDS = 120;

export function CostHint({ cost: { calls, seconds, perMinute } }: { cost: Cost }) {
  if (calls === 0) return null;
  const time = seconds < LONGEST_IN_SECONDS ? countOf(seconds, "second") : countOf(Math.ceil(seconds / 60), "minute");
  return (
    <span className="hint cost" title={`At ${countOf(perMinute, "call")} a minute`}>
      About {countOf(calls, "call")}, {time}
    </span>
  );
}
