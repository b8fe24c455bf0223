// The reference MCP client against `/mcp` of `cordboard explore`.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

import { CORDBOARD, cleanUp, onSandbox, serve } from "../plugin/rig.js";

const ANA = { userId: "email:ana.ribeiro@example.com" };
after(cleanUp);

async function explorer(...flags) {
  const link = new URL(await serve(CORDBOARD, ["explore", "--no-open", ...flags], await onSandbox(CORDBOARD)));
  return { url: new URL("/mcp", link), headers: { authorization: `Bearer ${link.searchParams.get("token")}` } };
}

async function connect(context, { url, headers }) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StreamableHTTPClientTransport(url, { requestInit: { headers } }));
  context.after(() => client.close());
  const use = async (name, given) => JSON.parse((await client.callTool({ name, arguments: given })).content[0].text);
  return { client, use };
}

test("a change is planned by one client, and applied and undone by another", async (context) => {
  const server = await explorer("--allow-writes");
  const [first, second] = [await connect(context, server), await connect(context, server)];
  assert.ok((await first.client.listTools()).tools.some(({ name }) => name === "plan_change"));
  const title = async () => (await first.use("call_operation", { name: "getUser", params: ANA })).body.title;
  const before = await title();

  const plan = await first.use("plan_change", { name: "patchUser", params: { ...ANA, body: '{"title": "Lead"}' } });
  assert.equal(await title(), before);
  const { run } = await second.use("apply_plan", { id: plan.id });
  assert.equal(await title(), "Lead");
  await second.use("apply_plan", { id: (await second.use("plan_undo", { run })).id });
  assert.equal(await title(), before);
});

test("a read-only explorer sends no write", async (context) => {
  const { use } = await connect(context, await explorer());
  const { error } = await use("call_operation", { name: "deleteUser", params: ANA });
  assert.match(error.message, /read-only/);
  assert.equal((await use("call_operation", { name: "getUser", params: ANA })).body.state, "active");
});

test("it needs the token, and answers no other site", async () => {
  const { url, headers } = await explorer();
  const status = async (more, search = "") => {
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list" });
    const usual = { "content-type": "application/json", accept: "application/json, text/event-stream" };
    return (await fetch(`${url}${search}`, { method: "POST", body, headers: { ...usual, ...more } })).status;
  };
  assert.equal(await status(headers), 200);
  assert.equal(await status({}), 401);
  assert.equal(await status({ authorization: "Bearer wrong" }), 401);
  assert.equal(await status({ ...headers, origin: "https://example.com" }), 403);
  assert.equal(await status(headers, "?dryRun=true"), 400);
});
