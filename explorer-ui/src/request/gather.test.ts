import { afterEach, expect, test, vi } from "vitest";
import { gather } from "./gather";

afterEach(() => vi.unstubAllGlobals());

function gatherFrom(...chunks: string[]) {
  const body = new ReadableStream<Uint8Array>({
    start(controller) {
      chunks.forEach((chunk) => controller.enqueue(new TextEncoder().encode(chunk)));
      controller.close();
    },
  });
  vi.stubGlobal("fetch", () => Promise.resolve(new Response(body)));
  return gather({ name: "listPets", params: {} }, "pages", new AbortController().signal, () => undefined);
}

test("lines may be split anywhere", async () => {
  const { outcome, incomplete } = await gatherFrom('{"items":[1]}\n{"ite', 'ms":[2]}\n{"done":true}\n');
  expect(outcome).toMatchObject({ body: [1, 2] });
  expect(incomplete).toBeUndefined();
});

test.each([
  ["a failed page", '{"error":{"kind":"api","status":400,"message":"no"}}\n', "api"],
  ["a walk that was given up", '{"error":{"kind":"in_part","message":"it repeats"}}\n', "in_part"],
  ["an answer with no last line", '{"items":[2', "disconnected"],
])("%s keeps the items so far, as incomplete", async (_, ending, kind) => {
  expect(await gatherFrom('{"items":[1]}\n', ending)).toMatchObject({ outcome: { body: [1] }, incomplete: { kind } });
});
