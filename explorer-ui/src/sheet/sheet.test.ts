import { expect, test } from "vitest";
import { exportColumns } from "../reply/export/columns";
import { sampleOperation } from "../testing/operation";
import { fixedPairs } from "./fixed";
import { failuresIn, resultsOf } from "./results";

test("values for all rows leave blanks out, and repeat a list's name", () => {
  const draft = { petId: undefined, tag: ["a", "b"], body: { name: "Rex", pin: undefined } };
  expect(fixedPairs(sampleOperation("PUT"), draft)).toEqual([
    ["tag", "a"],
    ["tag", "b"],
    ["body", '{"name":"Rex"}'],
  ]);
});

test("a row that may have been sent is never among the failures", () => {
  const planned = [2, 3, 4].map((row) => ({ row, outcome: "planned" as const, writes: [] }));
  const entries = resultsOf(
    [
      { row: 2, outcome: "failed", message: "No", writes: [] },
      { row: 3, outcome: "unknown", writes: [] },
    ],
    planned,
    true,
  );
  expect(entries.map(({ outcome }) => outcome)).toEqual(["failed", "unknown", "unreported"]);
  expect(failuresIn(entries)).toEqual([[2, "No"]]);
});

test("an export offers late and nested columns, and no parent of another", () => {
  const rows = [
    { id: 1, manager: null },
    { id: 2, manager: { id: 1 }, "a.b": [], empty: {} },
  ];
  expect(exportColumns(rows)).toEqual(["id", "manager.id", "a\\.b", "empty"]);
});
