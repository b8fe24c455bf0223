import { useState } from "react";
import { timeZone } from "../../form/time";
import { Legend, SERIES_COLOURS, seriesClass } from "../Legend";
import { axisTop, type Point } from "./points";

const PLOT = { left: 52, top: 10, width: 620, height: 280 };
const GRID = [0, 0.25, 0.5, 0.75, 1];
const MOST_LABELS = 5;
const compact = new Intl.NumberFormat(undefined, { notation: "compact", maximumSignificantDigits: 3 });
const clock = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

const distinct = (texts: string[]) => [...new Set(texts)];
const periodText = (period: string) => (Number.isNaN(Date.parse(period)) ? period : clock.format(new Date(period)));

function Bars({ points, series, measure }: { points: Point[]; series: string[]; measure: string }) {
  const periods = distinct(points.map(({ period }) => period)).sort();
  const top = axisTop(points.reduce((most, { value }) => Math.max(most, value), 0));
  const slot = PLOT.width / periods.length;
  const bar = Math.min((slot * 0.8) / series.length, 64);
  const middle = (period: string) => PLOT.left + slot * (periods.indexOf(period) + 0.5);
  const level = (value: number) => PLOT.top + PLOT.height * (1 - Math.max(value, 0) / top);
  return (
    <svg className="chart" viewBox="0 0 720 320" role="img" aria-label={`Bar chart of ${measure}`}>
      {GRID.map((share) => share * top).map((value) => (
        <g key={value} transform={`translate(${PLOT.left} ${level(value)})`}>
          <line x2={PLOT.width} />
          <text x={-8} y={4} textAnchor="end">
            {compact.format(value)}
          </text>
        </g>
      ))}
      {points.map(({ period, series: name, value }, index) => (
        <rect
          key={index}
          className={seriesClass(series.indexOf(name))}
          x={middle(period) + bar * (series.indexOf(name) - series.length / 2)}
          y={level(value)}
          width={bar * 0.92}
          height={level(0) - level(value)}
        >
          <title>{`${name}, ${periodText(period)}: ${value.toLocaleString()}`}</title>
        </rect>
      ))}
      {periods
        .filter((_, index) => index % Math.ceil(periods.length / MOST_LABELS) === 0)
        .map((period) => (
          <text key={period} x={middle(period)} y={level(0) + 20} textAnchor="middle">
            {periodText(period)}
          </text>
        ))}
    </svg>
  );
}

/** For one period, where names read better beside their bars than in a legend. */
function Ranking({ points }: { points: Point[] }) {
  const top = points[0]?.value || 1;
  return (
    <ul className="ranking">
      {points.map(({ series, value }, index) => (
        <li key={index}>
          <span className="one-line">{series}</span>
          <span className={`bar ${seriesClass(0)}`} style={{ width: `${(100 * Math.max(value, 0)) / top}%` }} />
          <span>{value.toLocaleString()}</span>
        </li>
      ))}
    </ul>
  );
}

export function ChartView({ points }: { points: Point[] }) {
  const measures = distinct(points.map(({ measure }) => measure));
  const [measure, setMeasure] = useState(measures[0] ?? "");
  const measured = points.filter((point) => point.measure === measure);
  const ranked = measured.toSorted((a, b) => b.value - a.value);
  const isOverTime = points.some(({ period }) => period !== "");
  const allSeries = distinct(ranked.map(({ series }) => series));
  const series = allSeries.slice(0, SERIES_COLOURS);
  return (
    <>
      <div className="toolbar">
        <select aria-label="Measure" value={measure} onChange={({ target }) => setMeasure(target.value)}>
          {measures.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <span className="hint">
          {isOverTime && `Times in ${timeZone()}. `}
          {allSeries.length > series.length && `The ${series.length} highest of ${allSeries.length} groups.`}
        </span>
      </div>
      <div className="figure" tabIndex={0} role="group" aria-label="Bars">
        {isOverTime ? (
          <>
            <Bars
              points={measured.filter((point) => series.includes(point.series))}
              series={series}
              measure={measure}
            />{" "}
            <Legend names={series} />
          </>
        ) : (
          <Ranking points={ranked.slice(0, SERIES_COLOURS)} />
        )}
      </div>
    </>
  );
}
