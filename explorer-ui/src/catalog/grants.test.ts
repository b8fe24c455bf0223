import { expect, test } from "vitest";
import { isPermitted } from "./grants";

const permissions = ["routing:queue:view", "routing:queue:edit"];

test.each([
  [["routing:queue:view"], true, false],
  [["routing:queue:view,edit:division-1"], true, true],
  [["routing:*:*"], true, true],
  [["routing:skill:*", "routing", "admin"], false, false],
])("the grants %j give any: %s, all: %s", (grants, any, all) => {
  expect(isPermitted({ permissions, permissionMode: "any" }, grants)).toBe(any);
  expect(isPermitted({ permissions, permissionMode: "all" }, grants)).toBe(all);
});
