import { expect, test } from "vitest";
import { sampleOperation } from "../testing/operation";
import { editsIn } from "./editing";
import { makePlan } from "./plan";
import { sentValues } from "./sentValues";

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

test("the values to be sent are listed field by field, with secrets hidden", () => {
  expect(sentValues(makePlan(put, { body: { name: "Max", pin: "9999" } }))).toEqual([
    { path: ["name"], value: "Max" },
    { path: ["pin"], value: "<redacted>" },
  ]);
});

test("a parameter can turn a write into a delete", () => {
  expect([false, true].map((purge) => makePlan(put, { purge }).effect)).toEqual(["write", "delete"]);
});
