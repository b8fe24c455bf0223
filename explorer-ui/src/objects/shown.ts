import { labelOf } from "../schema/labels";
import type { Field, Shown } from "./types";

const clock = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

export function timeText(time: string): string {
  const moment = Date.parse(time);
  return Number.isNaN(moment) ? time : clock.format(moment);
}

export const titleOf = ({ title, within, words }: Field): string =>
  title ?? [...within, words].map(labelOf).join(" › ");

/** For filtering and sorting, which go by what is seen. */
export function shownText(value: Shown | undefined): string {
  if (value === undefined) return "";
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value === "string") return value;
  if ("kind" in value) return value.name ?? "";
  if ("items" in value) return value.items.map(shownText).join(", ");
  if ("fields" in value) return value.fields.map((field) => shownText(field.value)).join(", ");
  if ("word" in value) return labelOf(value.word);
  if ("time" in value) return value.time;
  return "text" in value ? value.text : "";
}
