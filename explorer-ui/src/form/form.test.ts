import { describe, expect, test } from "vitest";
import { parseObject, type JsonObject } from "../json/json";
import type { Schema } from "../schema/schema";
import { sampleOperation } from "../testing/operation";
import { clean, paramsOf, without } from "./draft";
import { layOut } from "./layout";
import { canOverrule, findProblems } from "./problems";
import { INTERVAL_PRESETS, toInstant, toPicked } from "./time";

const { input } = sampleOperation("PUT");

describe("a draft", () => {
  test("loses its holes, and containers that held only holes", () => {
    expect(clean({ a: { b: undefined }, c: [undefined, 1], d: [{ e: undefined }] })).toStrictEqual({ c: [1] });
  });

  test("keeps deliberate empty values", () => {
    const empties = { text: "", nothing: null, list: [], object: {}, no: false, zero: 0 };
    expect(clean(empties)).toStrictEqual(empties);
  });

  test("sends a required body even when it is blank", () => {
    expect(paramsOf({}, input)).toStrictEqual({ body: {} });
  });

  test("clears an emptied list only if the platform holds one", () => {
    const draft = { list: ["a"] };
    expect(clean(without(draft, ["list", 0], draft))).toStrictEqual({ list: [] });
    expect(clean(without(draft, ["list", 0], {}))).toBeUndefined();
  });
});

describe("the layout", () => {
  const shown = (draft: JsonObject, current: JsonObject = {}, schema: Schema = input) =>
    [...layOut({ input: schema, draft, current, toggled: new Map() }).fields.values()]
      .slice(1)
      .map(({ path }) => path.join("."));

  test("starts with the required, writable fields", () => {
    expect(shown({})).toEqual(["petId", "body", "body.version"]);
  });

  test("keeps loaded groups closed, and read-only and unlisted fields hidden", () => {
    const loaded = { body: { id: "1", novel: 1, mother: { name: "Mia" } } };
    expect(shown(loaded, loaded)).toEqual(["petId", "body", "body.version", "body.mother"]);
  });

  test("ends where a model requires itself", () => {
    const loop = { type: "object", required: ["next"], properties: { next: { $ref: "#/definitions/Loop" } } };
    expect(shown({}, {}, { ...loop, definitions: { Loop: loop } })).toHaveLength(5);
  });
});

describe("problems", () => {
  const paths = (params: JsonObject, current = {}) =>
    findProblems(params, input, current).map(({ path }) => path.join("."));

  test("name missing and wrong values", () => {
    expect(paths({ body: { version: "one", name: "Too long" } })).toEqual(["petId", "body.version", "body.name"]);
  });

  test("spare big integers, nulls and what the platform gave", () => {
    const params = parseObject('{"petId":"1","body":{"version":9007199254740993,"name":null,"mother":{}}}');
    expect(paths(params, { body: { mother: {} } })).toEqual([]);
  });

  test("do not include a pattern that JavaScript rejects", () => {
    const schema = { properties: { code: { type: "string", pattern: "^[a-z\\_]+$" } } };
    expect(findProblems({ code: "a_b" }, schema, {})).toEqual([]);
  });

  test("can be overruled unless a parameter is missing", () => {
    const overrulable = (params: JsonObject) => canOverrule(findProblems(params, input, {}), params);
    expect([overrulable({ petId: "1", body: {} }), overrulable({ body: {} })]).toEqual([true, false]);
  });
});

describe("time in Berlin", () => {
  test("goes as UTC and comes back", () => {
    expect(toInstant("2026-07-01T13:10")).toBe("2026-07-01T11:10:00.000Z");
    expect(toPicked("2026-07-01T11:10:00.123456789Z")).toBe("2026-07-01T13:10");
  });

  test("has a 23-hour day when the clocks go forward", () => {
    expect(INTERVAL_PRESETS.Today(new Date("2026-03-29T12:00Z"))).toBe(
      "2026-03-28T23:00:00.000Z/2026-03-29T22:00:00.000Z",
    );
  });
});
