import { expect, test } from "vitest";
import { referencesIn, withNames } from "./table/references";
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

test("only other objects' nameless ids are looked up", () => {
  const [own, queue, owner, named] = [..."1234"].map((digit) => `${digit.repeat(8)}-0000-0000-0000-000000000000`);
  const row = {
    id: own,
    petId: own,
    queueIds: [queue],
    owner: { id: owner, selfUri: "/u" },
    vet: { id: named, name: "V" },
  };
  expect(referencesIn([row, row], Object.keys(row), "/pets")).toEqual([
    { id: queue, field: "queueId" },
    { id: owner, field: "ownerId", selfUri: "/u" },
  ]);
  expect(withNames([queue, owner], { [String(queue)]: "Sales" })).toEqual([{ id: queue, name: "Sales" }, owner]);
});
