import { expect, test } from "vitest";
import { typedIn } from "../form/typed";
import { sampleOperation } from "../testing/operation";
import { formState } from "./formState";

const original = { id: "1", version: 7, name: "Rex", novel: { size: 1, colour: "red" } };
const put = sampleOperation("PUT");

test("a PATCH shows the version and what was typed", () => {
  const { params } = formState(sampleOperation("PATCH"), { body: { name: "Max" } }, { original });
  expect(params.body).toStrictEqual({ version: 7, name: "Max" });
});

test("a PUT shows the whole object", () => {
  expect(formState(put, { body: { name: "Max" } }, { original }).params.body).toEqual({ ...original, name: "Max" });
});

test("loading again carries over what was typed and nothing else, at any depth", () => {
  const typed = typedIn({ body: { ...original, novel: { size: 2, colour: "red" } } }, { body: original });
  const theirs = { id: "1", name: "Fido", novel: { size: 1, colour: "blue" } };
  expect(formState(put, typed, { original: theirs }).params.body).toStrictEqual({
    ...theirs,
    novel: { size: 2, colour: "blue" },
  });
});

test.each([
  ["a field that is taken off", { size: 1 }],
  ["an object that is emptied on purpose", {}],
])("%s stays so", (_, novel) => {
  const typed = typedIn({ body: { ...original, novel } }, { body: original });
  expect(formState(put, typed, { original }).params.body).toStrictEqual({ ...original, novel });
});

test("a parameter can turn a write into a delete", () => {
  expect([false, true].map((purge) => formState(put, { purge }).effect)).toEqual(["write", "delete"]);
});
