import { expect, test } from "vitest";
import { parseObject, printJson, type JsonObject } from "../json/json";
import { sampleOperation } from "../testing/operation";
import { operationLink, readLink } from "./links";
import { snippets } from "./snippets";

const operation = sampleOperation("PUT");
const session = {
  sandbox: false,
  allowWrites: true,
  region: null,
  apiUrl: "http://127.0.0.1:1/",
  profile: null,
  organization: null,
  key: "",
  firstProfile: null,
  profiles: [],
  canSignIn: false,
  problem: null,
};
const copied = (params: JsonObject) => snippets(operation, params, session);

test("a link has neither a declared secret nor the mark of a hidden one", () => {
  const body = { name: "Max", litter: [{ pin: "hush" }], extra: { jwt: "[redacted]", url: "/a?key=[redacted]" } };
  const { search } = new URL(operationLink("editPet", { body }, operation.input), session.apiUrl);
  expect(new URLSearchParams(search).get("params")).toBe('{"body":{"name":"Max"}}');
});

test("quotes in a value cannot end a shell word or a Rust string", () => {
  expect(copied({ petId: "it's $HOME" }).cordboard).toBe(
    `cordboard call editPet --params '{"petId":"it'\\''s $HOME"}'`,
  );
  expect(copied({ petId: "#1" }).Rust).toContain('r##"{\n    "petId": "#1"\n}"##');
});

test("curl encodes the path and repeats a list's key", () => {
  expect(copied({ petId: "a/b #1?", tag: ["x&y", "z"] }).curl).toContain(
    "'http://127.0.0.1:1/pets/a%2Fb%20%231%3F?tag=x%26y&tag=z'",
  );
});

test("a link gives back exactly what went in", () => {
  const text = '{"petId":"100% & #1+","body":{"version":9007199254740993,"name":""}}';
  const { search } = new URL(operationLink("editPet", parseObject(text), operation.input), session.apiUrl);
  expect(printJson(readLink(search, operation.input))).toBe(text);
});

test.each(["?params={", "?params=[]"])("the link %s is damaged", (search) => {
  expect(readLink(search, operation.input)).toBeUndefined();
});
