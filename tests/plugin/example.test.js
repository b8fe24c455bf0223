// The example plugin's operations, in every part of its binary. PLUGIN_BIN names one that is built already.

import assert from "node:assert/strict";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, before, test } from "node:test";

import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { Validator } from "@seriousme/openapi-schema-validator";

import { cleanUp, onSandbox, run, scratch, serve, workspace } from "./rig.js";

const OPERATIONS = [
  "deleteKiosk",
  "getKiosk",
  "getKiosks",
  "handOverKiosks",
  "offboardLeaver",
  "patchKiosk",
  "postKiosks",
];
let binary = process.env.PLUGIN_BIN;

before(async () => {
  if (binary) return;
  const copy = await workspace();
  await copy.cargo(["build", "-p", "kiosks"]);
  binary = copy.binary("kiosks");
});

after(cleanUp);

const jsonLines = (text) => text.trim().split("\n").map(JSON.parse);

/** A new org, with a kiosk of each name. */
async function org(...names) {
  const env = await onSandbox(binary);
  const kiosks = async (args, options) => (await run(binary, args, { env, ...options })).stdout;
  const call = async (...args) => JSON.parse(await kiosks(["call", ...args]));
  const input = names.map((name) =>
    JSON.stringify({ operation: "postKiosks", params: { body: { name, state: "open" } } }),
  );
  const created = jsonLines(await kiosks(["batch", "--concurrency", "1"], { input: input.join("\n") }));
  return { env, kiosks, call, created };
}

test("list and describe show them beside the built-in ones", async () => {
  const json = async (...args) => JSON.parse((await run(binary, [...args, "--json"])).stdout);
  const names = (await json("list", "--area", "kiosks")).map(({ name }) => name);
  assert.deepEqual(names, OPERATIONS);
  assert.equal((await json("describe", "getUser")).name, "getUser");

  const described = await json("describe", "postKiosks");
  assert.equal(described.sandbox, "stateful");
  assert.match(JSON.stringify(described.input), /The id of the user who answers its calls/);
  const { method, path, effect } = await json("describe", "handOverKiosks");
  assert.deepEqual({ method, path, effect }, { method: null, path: null, effect: "write" });
});

test("batch creates in the sandbox, and call walks pages and looks up names", async () => {
  const names = ["Lobby", "Mall", "Pier", "Station", "Zoo"];
  const { call, created } = await org(...names);
  assert.equal((await call("getKiosks", "pageSize=2")).pageCount, 3);
  const walked = (await call("getKiosks", "pageSize=2", "--all")).map(({ name }) => name);
  assert.deepEqual(walked, names);
  assert.equal((await call("getKiosk", "kioskId=name:Pier")).id, created[2].body.id);
});

test("the operation with logic calls built-in operations and its own", async () => {
  const { kiosks, call } = await org("Lobby", "Mall");
  const [first, second] = (await call("getUsers")).entities;
  const [inactive] = (await call("getUsers", "state=inactive")).entities;
  await call("patchKiosk", "kioskId=name:Mall", `body.attendantId=${first.id}`);
  const handOver = (to) => ["handOverKiosks", `from=email:${first.email}`, `to=email:${to.email}`];

  await kiosks(["call", ...handOver(inactive)], { code: 2 });
  await kiosks(["call", ...handOver(second), "--read-only"], { code: 2 });
  assert.deepEqual(await call(...handOver(second)), { moved: ["Mall"] });
  const attendants = (await call("getKiosks", "--all")).map(({ attendantId }) => attendantId);
  assert.deepEqual(attendants, [undefined, second.id]);
});

test("bulk previews and applies a sheet, and undo reverses it", async () => {
  const { kiosks, call } = await org("Lobby", "Mall", "Pier");
  const states = async () => (await call("getKiosks", "--all")).map(({ state }) => state);
  const sheet = join(scratch(), "kiosks.csv");
  writeFileSync(sheet, "kioskId,body.state\nname:Lobby,closed\nname:Pier,closed\n");

  await kiosks(["bulk", "patchKiosk", sheet]);
  assert.deepEqual(await states(), ["open", "open", "open"]);
  await kiosks(["bulk", "patchKiosk", sheet, "--apply"]);
  assert.deepEqual(await states(), ["closed", "open", "closed"]);
  await kiosks(["undo", "--apply"]);
  assert.deepEqual(await states(), ["open", "open", "open"]);
});

test("the explorer lists and runs them", async () => {
  const { env, created } = await org("Lobby");
  const link = new URL(await serve(binary, ["explore", "--no-open"], env));
  const headers = { authorization: `Bearer ${link.searchParams.get("token")}`, "content-type": "application/json" };
  const api = async (path, body) => {
    const reply = await fetch(new URL(path, link), {
      headers,
      method: body ? "POST" : "GET",
      body: JSON.stringify(body),
    });
    return reply.json();
  };

  const listed = (await api("/api/operations")).filter(({ areas }) => areas.includes("kiosks"));
  assert.deepEqual(listed.map(({ name }) => name).sort(), OPERATIONS);
  assert.equal((await api("/api/operations/getKiosk")).input.properties.kioskId["x-lookup"].route, "/api/v2/kiosks");
  assert.equal((await api("/api/operations/getKiosk", { kioskId: "name:Lobby" })).body.id, created[0].body.id);
});

test("the OpenAPI export has them, and is valid", async () => {
  const exported = JSON.parse((await run(binary, ["openapi", "--area", "kiosks"])).stdout);
  const ids = Object.values(exported.paths).flatMap((path) =>
    Object.values(path).map(({ operationId }) => operationId),
  );
  assert.deepEqual(ids.sort(), OPERATIONS);
  assert.deepEqual(await new Validator().validate(exported), { valid: true });
});

test("an MCP client finds, describes and calls them", async (context) => {
  const { env, created } = await org("Lobby");
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ command: binary, args: ["mcp"], env, stderr: "ignore" }));
  context.after(() => client.close());
  const tool = (name, args) => client.callTool({ name, arguments: args });

  assert.match((await tool("search_operations", { query: "hand over kiosks" })).content[0].text, /handOverKiosks/);
  assert.match((await tool("describe_operation", { name: "patchKiosk" })).content[0].text, /attendantId/);
  const params = { kioskId: "name:Lobby" };
  assert.ok((await tool("call_operation", { name: "getKiosk", params })).content[0].text.includes(created[0].body.id));
  assert.equal((await tool("call_operation", { name: "deleteKiosk", params })).isError, true);
});

test("its layer is on the requests of built-in operations too", async (context) => {
  const platform = createServer((request, reply) => {
    reply.setHeader("content-type", "application/json");
    reply.end(JSON.stringify({ ticket: request.headers["x-change-ticket"] }));
  });
  await once(platform.listen(0, "127.0.0.1"), "listening");
  context.after(() => platform.close());
  const env = {
    HOME: scratch(),
    CORDBOARD_API_URL: `http://127.0.0.1:${platform.address().port}`,
    GENESYSCLOUD_ACCESS_TOKEN: "given",
    CHANGE_TICKET: "CHG-7",
  };
  assert.deepEqual(JSON.parse((await run(binary, ["call", "getUsersMe"], { env })).stdout), { ticket: "CHG-7" });
});
