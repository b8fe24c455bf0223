// The reference MCP client against `cordboard mcp`, on the sandbox and on scripted platforms.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

const BINARY = process.env.CORDBOARD_BIN ?? fileURLToPath(new URL("../../target/debug/cordboard", import.meta.url));
const ANA = "email:ana.ribeiro@example.com";
const home = mkdtempSync(join(tmpdir(), "cordboard-mcp-"));
after(() => rmSync(home, { recursive: true, force: true }));

/** Every result is checked to be JSON within the size. */
async function connect(context, flags, variables = {}) {
  const args = ["mcp", ...flags.split(" ").filter(Boolean)];
  const maxBytes = Number(/--max-bytes (\d+)/.exec(flags)?.[1] ?? 50_000);
  const env = { HOME: home, CORDBOARD_HOME: home, ...variables };
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ command: BINARY, args, env, stderr: "ignore" }));
  context.after(() => client.close());
  const use = async (name, given, options) => {
    const { content, isError } = await client.callTool({ name, arguments: given }, undefined, options);
    assert.ok(Buffer.byteLength(content[0].text) <= maxBytes, `${content[0].text.length} bytes`);
    const result = JSON.parse(content[0].text);
    assert.equal(isError, "error" in result);
    return result;
  };
  return {
    client,
    search: (given) => use("search_operations", given),
    describe: (name, more) => use("describe_operation", { name, ...more }),
    call: (name, params, more, options) => use("call_operation", { name, params, ...more }, options),
    plan: (name, params, more) => use("plan_change", { name, params, ...more }),
    apply: (id, more) => use("apply_plan", { id, ...more }),
    planUndo: (run, more) => use("plan_undo", { run, ...more }),
  };
}

/** `script` gives a reply's body, or `[status, body]`, or nothing for a request that hangs. */
async function onPlatform(context, flags, script) {
  const seen = [];
  const server = createServer((request, response) => {
    const url = new URL(request.url, "http://127.0.0.1");
    seen.push(`${request.method} ${url.pathname}`);
    const reply = script(url, request);
    const [status, body] = Array.isArray(reply) ? reply : [200, reply];
    if (body) response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body, null, 1));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => server.close().closeAllConnections());
  const variables = { CORDBOARD_API_URL: `http://127.0.0.1:${server.address().port}`, GENESYSCLOUD_ACCESS_TOKEN: "t" };
  return { seen, server, ...(await connect(context, flags, variables)) };
}

/** The variables that reach a sandbox of its own. */
async function sandboxAt(context, ...flags) {
  const args = ["sandbox", "--port", "0", ...flags];
  const sandbox = spawn(BINARY, args, { env: {}, stdio: ["ignore", "pipe", "ignore"] });
  context.after(() => sandbox.kill());
  const [url] = await once(createInterface({ input: sandbox.stdout }), "line");
  return { CORDBOARD_API_URL: url, GENESYSCLOUD_ACCESS_TOKEN: "sandbox" };
}

const range = (count, from = 0) => Array.from({ length: count }, (_, index) => from + index);

function usersPage(url, total) {
  const pageNumber = Number(url.searchParams.get("pageNumber") ?? 1);
  const entities = range(25, (pageNumber - 1) * 25).map((n) => ({ id: `u${n}`, name: `"Zoë" ${"é".repeat(90)}` }));
  return { entities, pageNumber, pageSize: 25, total, pageCount: total / 25 };
}

test("with no credentials it lists, searches and describes, and a call says how to sign in", async (context) => {
  const { client, search, describe, call } = await connect(context, "", { CORDBOARD_API_URL: "http://127.0.0.1:9" });
  const { tools } = await client.listTools();
  assert.deepEqual(
    tools.map(({ name, inputSchema, annotations }) => [name, inputSchema.required, annotations.readOnlyHint]),
    [
      ["search_operations", ["query"], true],
      ["describe_operation", ["name"], true],
      ["call_operation", ["name"], true],
      ["plan_change", ["name"], true],
      ["apply_plan", ["id"], true],
      ["plan_undo", ["run"], true],
    ],
  );
  const found = await search({ query: "queue" });
  assert.equal(found.operations.find(({ name }) => name === "getRoutingQueue").allowed, true);
  const following = await search({ query: "queue", ...found.cut[0].next });
  assert.deepEqual(following.operations[0], (await search({ query: "queue", limit: 21 })).operations[20]);
  assert.equal((await describe("deleteUser")).allowed, false);
  const { error, body } = await call("getUsers", {});
  assert.deepEqual([error.kind, body], ["not_signed_in", undefined]);
  assert.match(error.hint, /cordboard login.*--sandbox/);
});

test("mistakes are tool errors that name the cause", async (context) => {
  const { client, search, describe, call } = await connect(context, "--sandbox");
  for (const [result, cause] of [
    [await call("getUsr", {}), /did you mean getUser/],
    [await call("getUser"), /Missing the required parameter "userId" when calling getUser/],
    [await call("getUser", [1]), /give an object/],
    [await call("getUser", { userId: ANA }, { all: true }), /cannot be paged/],
    [await call("getUsers", {}, { all: "yes" }), /at `all`/],
    [await call("getUsers", {}, { dry_run: true }), /unknown field `dry_run`/],
    [await call("getUsers", {}, { reply: 99 }), /no reply 99/],
    [await call("getUser", { userId: "absent" }), /./],
    [await describe("getUser", { part: "/inputs" }), /no part \/inputs.*input/],
    [await search({}), /query/],
    [await search({ query: "", area: "x".repeat(200_000) }), /unknown area.*cut from/],
  ]) {
    assert.match(result.error.message, cause);
  }
  await assert.rejects(client.callTool({ name: "absent" }), /no such tool/);
  assert.equal((await call("getUsers", '{"pageSize": 1}', { all: null })).body.entities.length, 1);
  const broken = await connect(context, "--profile absent");
  assert.match((await broken.call("getUsers")).error.message, /no profile is named `absent`/);
});

test("only the writes that were allowed are sent", async (context) => {
  const writes = {
    patchUser: { userId: "u", body: { version: 1 } },
    deleteUser: { userId: "u" },
    deleteRoutingQueue: { queueId: "q" },
    getRecordingSettings: { createDefault: true },
  };
  for (const [flags, allowed] of [
    ["", []],
    ["--allow-writes", Object.keys(writes)],
    ["--allow-writes --read-only", []],
    ["--allow-writes=patchUser,routing", ["patchUser", "deleteRoutingQueue"]],
    ["--allow-writes patchUser routing", ["patchUser", "deleteRoutingQueue"]],
    ["--allow-writes deleteUser --allow-writes=patchUser", ["patchUser", "deleteUser"]],
  ]) {
    const { client, call, seen } = await onPlatform(context, flags, () => ({}));
    for (const [name, params] of Object.entries(writes)) {
      const { error } = await call(name, params);
      assert.equal(error?.kind, allowed.includes(name) ? undefined : "refused", `${name} with ${flags}`);
    }
    // A write's journal also asks for the org, and reads the object.
    const sent = seen.filter((line) => !line.startsWith("GET") || line.includes("/recording/settings"));
    assert.equal(sent.length, allowed.length, `${seen} with ${flags}`);
    if (allowed.length === 0) assert.deepEqual(seen, []);
    assert.equal((await call("postUsersSearch", { body: { query: [] } })).status, 200);
    const { annotations } = (await client.listTools()).tools[2];
    assert.deepEqual([annotations.readOnlyHint, annotations.destructiveHint], [!allowed.length, !!allowed.length]);
  }
});

test("a named task may make its own writes, which are journaled, and no other may", async (context) => {
  const variables = await sandboxAt(context);
  const { call } = await connect(context, "--allow-writes setQueueMembers postRoutingQueues", variables);
  const queueId = (await call("postRoutingQueues", { body: { name: "Late" } })).body.id;
  const members = async () => (await call("getRoutingQueueMembers", { queueId }, { all: true })).items.length;
  const params = { queueId, userIds: [ANA] };
  const preview = await call("setQueueMembers", params, { dryRun: true });
  assert.deepEqual([preview.body.writes.length, preview.run, await members()], [1, undefined, 0]);
  assert.equal((await call("postRoutingQueueMembers", { queueId, body: [{ id: ANA }] })).error.kind, "refused");
  const inner = await connect(context, "--allow-writes postRoutingQueueMembers", variables);
  assert.equal((await inner.call("setQueueMembers", params)).error.kind, "refused");
  const { run } = await call("setQueueMembers", params);
  assert.equal(await members(), 1);
  const needs = execFileSync(BINARY, ["permissions", "--run", run, "--json"], { env: { CORDBOARD_HOME: home } });
  assert.ok(JSON.parse(needs).permissions.includes("routing:queueMember:manage"));
});

test("a task that is done in part, or cut off, says so", async (context) => {
  const users = range(150).map((n) => ({ id: `u${n}`, name: `User ${n}`, state: "active" }));
  const params = { queueId: "q", userIds: users.map(({ id }) => id) };
  for (const [second, kind] of [
    [[400, { message: "The queue is full" }], "in_part"],
    [undefined, "unknown_outcome"],
  ]) {
    const writes = [{}, second];
    const { call } = await onPlatform(context, "--allow-writes tasks --deadline 5", (url, { method }) => {
      if (method === "POST") return writes.shift();
      const ids = url.searchParams.getAll("id");
      return { id: "q", name: "Late", entities: users.filter(({ id }) => ids.includes(id)), pageCount: 1 };
    });
    const result = await call("setQueueMembers", params, { fields: ["outcome"] });
    assert.deepEqual([result.error?.kind, result.complete === true, typeof result.run], [kind, false, "string"]);
  }
});

test("a plan is applied once however often it is asked, and can be undone", async (context) => {
  const { call, plan, apply, planUndo } = await connect(context, "--allow-writes", await sandboxAt(context));
  const ana = async () => (await call("getUser", { userId: ANA })).body;
  const before = await ana();
  const { id, writes, allowed, cost } = await plan("patchUser", { userId: ANA, body: { title: "Lead" } });
  assert.deepEqual(writes[0].changes, [{ field: "title", before: before.title, after: "Lead" }]);
  assert.deepEqual([allowed, cost.calls > 0, await ana()], [true, true, before]);
  const answers = [...(await Promise.all(range(5).map(() => apply(id)))), await apply(id)];
  const [{ run, state, outcomes, canUndo, rows }] = answers;
  assert.deepEqual([state, outcomes, canUndo, rows[0].outcome], ["finished", { applied: 1 }, true, "applied"]);
  assert.deepEqual([...new Set(answers.map((answer) => answer.run))], [run]);
  assert.equal((await ana()).version, before.version + 1);

  await call("patchUser", { userId: ANA, body: { version: before.version + 1, title: "Theirs" } });
  const careful = await planUndo(run);
  assert.deepEqual([careful.writes, careful.complete], [[], false]);
  assert.match(careful.warnings[0], /title.*`overwrite`/);
  const undo = await planUndo(run, { overwrite: true });
  assert.deepEqual(undo.writes[0].changes, [{ field: "title", before: "Theirs", after: before.title }]);
  assert.equal((await apply(undo.id)).rows[0].outcome, "undone");
  assert.equal((await ana()).title, before.title);
});

test("a plan's mistakes and conflicts are tool errors", async (context) => {
  const { call, plan, apply, planUndo } = await connect(context, "--sandbox --allow-writes");
  const retitle = (title) => plan("patchUser", { userId: ANA, body: { title } });
  const [first, second] = [await retitle("One"), await retitle("Two")];
  await apply(first.id);
  assert.equal((await apply(second.id)).error.kind, "conflict");
  assert.equal((await call("getUser", { userId: ANA })).body.title, "One");
  const oldest = await retitle("Old");
  for (const n of range(32)) await retitle(`Title ${n}`);
  for (const [result, cause] of [
    [await apply(oldest.id), /no plan with this id is held/],
    [await plan("getUsers", {}), /only reads/],
    [await plan("patchUser", { userId: "email:nobody@example.com", body: { title: "x" } }), /nobody/],
    [await planUndo("../absent"), /there is no run/],
  ]) {
    assert.match(result.error.message, cause);
  }
});

test("applying obeys --allow-writes, for a task and an undo too", async (context) => {
  const variables = await sandboxAt(context);
  const changes = {
    patchUser: { userId: ANA, body: { department: "Nights" } },
    postRoutingSkills: { body: { name: "Late" } },
    setUserSkills: { userId: ANA, skills: "Billing:1.5" },
  };
  for (const [flags, expected] of [
    ["", []],
    ["--allow-writes --read-only", []],
    ["--allow-writes patchUserRoutingskillsBulk", []],
    ["--allow-writes patchUser", ["patchUser"]],
    ["--allow-writes setUserSkills postRoutingSkills", ["postRoutingSkills", "setUserSkills"]],
  ]) {
    const { plan, apply, planUndo } = await connect(context, flags, variables);
    for (const [name, params] of Object.entries(changes)) {
      const { id, allowed } = await plan(name, params);
      const { error, run } = await apply(id);
      const isAllowed = expected.includes(name);
      assert.deepEqual([allowed, error?.kind], [isAllowed, isAllowed ? undefined : "refused"], `${name}, ${flags}`);
      if (run && name === "postRoutingSkills") {
        assert.match((await apply((await planUndo(run)).id)).error.message, /deleteRoutingSkill is a delete/);
      }
    }
  }
});

test("a run outlasts the deadline, and a long plan can be read to its end", async (context) => {
  const variables = await sandboxAt(context, "--latency", "150");
  const { call, plan, apply } = await connect(context, "--allow-writes --deadline 2 --max-bytes 4000", variables);
  const rows = range(70).map((n) => `new-${n},City ${n}`);
  const params = { datatableId: "name:Stores", csv: ["key,city", ...rows].join("\n") };
  let page = await plan("importDatatable", params);
  const { id, writes } = page;
  while (page.cut) {
    page = await plan("importDatatable", params, page.cut[0].next);
    assert.equal(page.id, id);
    writes.push(...page.writes);
  }
  assert.equal(new Set(writes.map(({ target }) => target)).size, 70);
  let answer = await apply(id);
  const { run, state } = answer;
  while (answer.state === "running") answer = await apply(id);
  assert.deepEqual([state, answer.run, answer.outcomes], ["running", run, { applied: 1 }]);
  const table = await call("getFlowsDatatableRows", { datatableId: "name:Stores" }, { all: true, fields: ["key"] });
  assert.equal(table.items.filter(({ key }) => key.startsWith("new-")).length, 70);
});

test("a dry run sends no write", async (context) => {
  const { call, seen } = await onPlatform(context, "", () => ({}));
  const { body } = await call("deleteUser", { userId: "u" }, { dryRun: true });
  assert.deepEqual([body.method, seen], ["DELETE", []]);
});

test("the sandbox keeps its org, warnings arrive, and `all` walks pages and waits for jobs", async (context) => {
  const { call } = await connect(context, "--sandbox --allow-writes");
  const misspelt = { userId: ANA, body: { version: 1, title: "Lead", departmnt: "x" } };
  assert.match((await call("patchUser", misspelt)).error.message, /departmnt.*department/);
  const patched = await call("patchUser", misspelt, { allowUnknownKeys: true });
  assert.match(patched.warnings[0], /departmnt/);
  assert.equal((await call("getUser", { userId: ANA })).body.title, "Lead");
  const page = await call("getUsers", {}, { fields: ["division.name"] });
  assert.deepEqual(
    [page.complete, page.body.total, Object.keys(page.body.entities[0].division)],
    [false, 55, ["name"]],
  );
  const users = await call("getUsers", {}, { all: true, fields: ["email"] });
  assert.deepEqual([users.complete, new Set(users.items.map(({ email }) => email)).size], [true, 55]);
  assert.equal((await call("getUsers", {}, { all: true, limit: 54, fields: ["id"] })).complete, false);
  assert.equal((await call("getUsers", {}, { all: true, limit: 55, fields: ["id"] })).complete, true);
  const interval = `${new Date(Date.now() - 40 * 86_400_000).toISOString()}/${new Date().toISOString()}`;
  const more = { all: true, fields: ["conversationId"] };
  const job = await call("postAnalyticsConversationsDetailsJobs", { body: { interval } }, more);
  assert.deepEqual([job.complete, job.items.length > 200, typeof job.jobId], [true, true, "string"]);
});

test("a long walk stops early, and following `next` gives each item once", async (context) => {
  const endless = await onPlatform(context, "", (url) => usersPage(url, 1_000_000));
  const first = await endless.call("getUsers", {}, { all: true });
  assert.deepEqual([first.complete, first.cut[0].next], [false, { offset: first.items.length }]);
  assert.ok(endless.seen.length < 30, `${endless.seen.length} pages`);

  const { call } = await onPlatform(context, "--max-bytes 4000", (url) => usersPage(url, 100));
  const ids = [];
  for (let next = {}; next;) {
    const result = await call("getUsers", {}, { all: true, ...next });
    assert.equal(result.complete, false);
    ids.push(...result.items.map(({ id }) => id));
    next = result.cut?.[0].next;
  }
  assert.deepEqual(
    ids,
    range(100).map((n) => `u${n}`),
  );
});

test("a walk that fails or stalls keeps its items and says that it is incomplete", async (context) => {
  const script = (url) => (url.searchParams.get("pageNumber") === "3" ? [400, { message: "No" }] : usersPage(url, 100));
  const { error, items, complete } = await (await onPlatform(context, "", script)).call("getUsers", {}, { all: true });
  assert.deepEqual([error.status, items.length, complete], [400, 50, false]);
  const stuck = await onPlatform(context, "", () => usersPage(new URL("http://127.0.0.1"), 100));
  const repeated = await stuck.call("getUsers", {}, { all: true });
  assert.deepEqual([repeated.items.length, repeated.complete], [25, false]);
  assert.equal(repeated.error.kind, "in_part");
  assert.match(repeated.error.message, /has 100 items, and gave 25: the platform served the same page twice/);
});

test("the whole of a write's long reply can be read without sending it again", async (context) => {
  const nested = range(12).reduce((inner) => ({ "a/b~": [inner] }), '"é😀\u0001'.repeat(1500));
  const map = Object.fromEntries(range(600).map((n) => [`key${n}`, n]));
  const body = { id: "u", nested, map, list: range(40).map((n) => ({ n, text: "x".repeat(n * 150) })), last: true };
  const { call, seen } = await onPlatform(context, "--allow-writes --max-bytes 4000", () => body);
  const patch = (more) => call("patchUser", { userId: "u", body: { version: 1 } }, more);
  const root = {};
  for (const waiting = [{}]; waiting.length > 0;) {
    const next = waiting.shift();
    const result = await patch(next);
    const keys = `body${next.part ?? ""}`.split("/").map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
    const [key, parent] = [keys.pop(), keys.reduce((value, step) => value[step], root)];
    const known = parent[key];
    parent[key] = next.offset ? (known.concat?.(result.body) ?? { ...known, ...result.body }) : result.body;
    waiting.push(...(result.cut ?? []).map((cut) => cut.next));
  }
  assert.deepEqual(root.body, body);
  assert.equal(seen.filter((line) => line.startsWith("PATCH")).length, 1);
});

test("a large schema is cut to stubs, and each can be asked for", async (context) => {
  for (const flags of ["--sandbox", "--sandbox --max-bytes 4000"]) {
    const { search, describe } = await connect(context, flags);
    const { input, output, cut } = await describe("putVoicemailMessage");
    for (const schema of [input, output]) {
      const names = JSON.stringify(schema).match(/(?<="\$ref":"#\/definitions\/)[^"]+/g);
      assert.deepEqual(
        names.filter((name) => !schema.definitions[name]),
        [],
      );
    }
    assert.deepEqual(input.required, ["messageId", "body"]);
    assert.equal((await describe("putVoicemailMessage", cut[0].next)).value.type, "object");
    for (const { name } of (await search({ query: "query", area: "analytics", limit: 5000 })).operations.slice(0, 25)) {
      assert.equal((await describe(name)).name, name);
    }
  }
});

test("a hung call is a tool error, and other calls go on meanwhile", async (context) => {
  const script = (url, { method }) => (url.pathname.endsWith("/hung") || method === "DELETE" ? undefined : { id: "u" });
  const { call, seen } = await onPlatform(context, "--allow-writes --deadline 3", script);
  const hung = Promise.all([
    call("getUser", { userId: "hung" }),
    call("deleteUser", { userId: "u" }),
    call("deleteUser", { userId: "hung" }),
  ]);
  assert.equal((await Promise.race([hung, call("getUser", { userId: "u" })])).status, 200);
  const [read, write, unsent] = await hung;
  assert.deepEqual([read.error.kind, write.error.kind, unsent.error.kind], ["timeout", "unknown_outcome", "timeout"]);
  assert.match(write.error.message, /deadline of 3 s.*outcome is unknown/);
  assert.equal(seen.filter((line) => line.startsWith("DELETE")).length, 1);
  assert.equal((await call("getUser", { userId: "u" })).status, 200);
});

test("a job that outlasts the deadline is named, with the operation that follows it", async (context) => {
  const { call } = await onPlatform(context, "--deadline 3", () => ({ jobId: "j7", state: "QUEUED" }));
  const params = { body: { interval: "2026-01-01T00:00:00Z/2026-01-02T00:00:00Z" } };
  const { error, warnings } = await call("postAnalyticsConversationsDetailsJobs", params, { all: true });
  assert.deepEqual([error.kind, /job j7/.test(error.message)], ["timeout", true]);
  assert.match(warnings[0], /getAnalyticsConversationsDetailsJob gives its state/);
});

test("cancelling drops the request", { timeout: 60_000 }, async (context) => {
  const { call, search, server } = await onPlatform(context, "--timeout 600000 --deadline 600", () => undefined);
  const controller = new AbortController();
  const pending = call("getUsers", {}, {}, { signal: controller.signal });
  const [request] = await once(server, "request");
  controller.abort();
  await Promise.all([assert.rejects(pending), once(request.socket, "close")]);
  assert.ok((await search({ query: "user" })).total > 0);
});
