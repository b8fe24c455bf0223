import type { Operation } from "../api/types";

/** A made-up operation for unit tests: a recursive body with a read-only field and a secret. */
export const sampleOperation = (method: string): Operation => ({
  name: "editPet",
  areas: ["pets"],
  method,
  path: "/pets/{petId}",
  summary: "Edit a pet",
  lifecycle: "current",
  effect: "write",
  permissions: [],
  permissionMode: "any",
  scopes: [],
  effectWhen: { param: "purge", effect: "delete" },
  paging: null,
  job: null,
  upload: null,
  output: null,
  input: {
    type: "object",
    required: ["petId", "body"],
    properties: {
      petId: { type: "string", "x-in": "path" },
      purge: { type: "boolean", "x-in": "query" },
      tag: { type: "array", items: { type: "string" }, "x-in": "query" },
      body: { $ref: "#/definitions/Pet", "x-in": "body" },
    },
    definitions: {
      Pet: {
        type: "object",
        title: "Pet",
        required: ["id", "version"],
        properties: {
          id: { type: "string", readOnly: true },
          version: { type: "integer" },
          name: { type: "string", maxLength: 5 },
          pin: { type: "string", "x-secret": true },
          mother: { $ref: "#/definitions/Pet" },
          litter: { type: "array", items: { $ref: "#/definitions/Pet" } },
        },
      },
    },
  },
});
