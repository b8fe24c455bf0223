import { expect, test } from "vitest";
import { pointsIn } from "./chart/points";
import { cellText, rowsIn, sortRows } from "./table/rows";
import { timelinesIn } from "./timeline/timelines";

test("rows come from a list or its wrapper, but not from a thing that has a list", () => {
  const rows = [{ id: "1" }];
  expect([rowsIn(rows), rowsIn({ results: rows }), rowsIn({ a: { b: rows } }, "a.b")]).toEqual([rows, rows, rows]);
  expect(rowsIn({ id: "u", addresses: rows })).toBeUndefined();
});

test("a reference shows as its name, or else its id", () => {
  expect([{ id: "1", name: "Home" }, { id: "1" }].map(cellText)).toEqual(["Home", "1"]);
});

test("numbers sort by value", () => {
  const rows = [0.5, -2, 0.25, -10].map((n) => ({ n }));
  expect(sortRows(rows, { column: "n", direction: "ascending" }).map(({ n }) => n)).toEqual([-10, -2, 0.25, 0.5]);
});

test("a live conversation's open segment has no end", () => {
  const segments = [{ type: "Interact", startTime: "1970-01-01T00:00:01Z" }];
  const [timeline] = timelinesIn([{ id: "c", participants: [{ name: "Ana", calls: [{ segments }] }] }]);
  expect(timeline?.lanes).toEqual([{ title: "Ana", spans: [{ kind: "Interact", start: 1000, end: undefined }] }]);
});

test("observations chart like aggregates", () => {
  expect(pointsIn([{ group: { mediaType: "voice" }, data: [{ metric: "oWaiting", stats: { count: 3 } }] }])).toEqual([
    { measure: "oWaiting count", series: "voice", period: "", value: 3 },
  ]);
});
