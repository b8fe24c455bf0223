import { expect, test } from "vitest";
import { sampleOperation } from "../testing/operation";
import { changesIn } from "./changes";
import { editsIn } from "./editing";
import { makePlan } from "./plan";

const loaded = { id: "1", version: 7, name: "Rex", pin: "1234", novel: [1] };
const put = sampleOperation("PUT");

test("a PATCH sends the version and what was typed", () => {
  const { params } = makePlan(sampleOperation("PATCH"), { body: { name: "Max" } }, { loaded });
  expect(params.body).toStrictEqual({ version: 7, name: "Max" });
});

test("a PUT sends the whole object", () => {
  expect(makePlan(put, { body: { name: "Max" } }, { loaded }).params.body).toStrictEqual({ ...loaded, name: "Max" });
});

test("choosing another object carries over the edits and nothing else", () => {
  const edits = editsIn({ body: { ...loaded, name: "Max" } }, loaded);
  expect(makePlan(put, edits, { loaded: { id: "2" } }).params.body).toStrictEqual({ id: "2", name: "Max" });
});

test("changes include what a PUT drops, and hide secrets", () => {
  expect(changesIn(makePlan(put, { body: { name: undefined, pin: "9999" } }, { loaded }))).toEqual([
    { path: ["name"], before: "Rex", after: undefined },
    { path: ["pin"], before: "<redacted>", after: "<redacted>" },
  ]);
});

test("a parameter can turn a write into a delete", () => {
  expect([false, true].map((purge) => makePlan(put, { purge }).effect)).toEqual(["write", "delete"]);
});
