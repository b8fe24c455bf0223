import { asObject, isNumeric, objectsIn, textOf, type JsonObject } from "../../json/json";

export interface Point {
  /** A metric and one of its statistics, such as "tAnswered sum". */
  measure: string;
  series: string;
  /** The interval's start; empty for a live observation. */
  period: string;
  value: number;
}

/** Reads aggregates: rows of `{group, data: [{interval, metrics: [{metric, stats}]}]}`. */
export function pointsIn(rows: JsonObject[]): Point[] {
  return rows.flatMap(({ group, data }) =>
    objectsIn(data).flatMap((bucket) => {
      const series = Object.values(asObject(group)).map(textOf).join(" · ") || "All";
      const [period = ""] = textOf(bucket.interval).split("/");
      // An observation has its metric where an aggregate has a list of them.
      return objectsIn(bucket.metrics ?? [bucket]).flatMap(({ metric, qualifier, stats }) =>
        Object.entries(asObject(stats)).flatMap(([statistic, value]) => {
          if (typeof metric !== "string" || !isNumeric(value)) return [];
          const measure = [metric, textOf(qualifier), statistic].filter(Boolean).join(" ");
          return [{ measure, series, period, value: Number(value.toString()) }];
        }),
      );
    }),
  );
}

/** The least round number at or above `value` whose quarters are round too. */
export function axisTop(value: number): number {
  if (value <= 0) return 4;
  const unit = 10 ** Math.floor(Math.log10(value));
  return unit * ([1, 2, 4, 6, 8].find((step) => step * unit >= value) ?? 10);
}
