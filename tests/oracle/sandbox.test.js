// The official JavaScript SDK, unchanged, against `cordboard sandbox`.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import process from "node:process";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";

import Ajv from "ajv";
import sdk from "genesys-sdk";
import WebSocket from "ws";

const BINARY = process.env.CORDBOARD_BIN ?? fileURLToPath(new URL("../../target/debug/cordboard", import.meta.url));
const children = [];
let origin;

async function start(command, ...flags) {
  const child = spawn(BINARY, [command, "--port", "0", ...flags], { stdio: ["ignore", "pipe", "ignore"] });
  children.push(child);
  await once(child, "spawn");
  for await (const line of createInterface({ input: child.stdout })) return line;
  throw new Error("the sandbox stopped before it printed its address");
}

before(async () => {
  origin = await start("sandbox", "--users", "130", "--job-duration", "200");
  sdk.ApiClient.instance.setGateway({ host: "127.0.0.1", protocol: "http", port: Number(new URL(origin).port) });
  await sdk.ApiClient.instance.loginClientCredentialsGrant("sandbox", "sandbox");
});

after(() => children.forEach((child) => child.kill()));

test("creates, reads, updates and deletes", async () => {
  const routing = new sdk.RoutingApi();
  const { id } = await routing.postRoutingQueues({ name: "Überlauf" });
  await assert.rejects(routing.postRoutingQueues({ name: "überlauf" }), { status: 400, code: "duplicate.name" });
  await routing.putRoutingQueue(id, { ...(await routing.getRoutingQueue(id)), description: "After hours" });
  const found = await routing.getRoutingQueues({ name: "Über*" });
  assert.deepEqual(
    found.entities.map((queue) => [queue.id, queue.description]),
    [[id, "After hours"]],
  );
  await routing.deleteRoutingQueue(id);
  await assert.rejects(routing.getRoutingQueue(id), { status: 404, code: "not.found" });
});

test("walks every page, and filters by a list of ids", async () => {
  const users = new sdk.UsersApi();
  const ids = [];
  for (let pageNumber = 1, pageCount = 1; pageNumber <= pageCount; pageNumber += 1) {
    const page = await users.getUsers({ pageNumber, pageSize: 50, state: "any" });
    ids.push(...page.entities.map((user) => user.id));
    pageCount = page.pageCount;
  }
  assert.deepEqual([ids.length, new Set(ids).size], [130, 130]);
  assert.equal((await users.getUsers({ id: ids.slice(0, 3) })).total, 3);
});

test("runs a job to its results", { timeout: 20_000 }, async () => {
  const analytics = new sdk.AnalyticsApi();
  const { jobId } = await analytics.postAnalyticsConversationsDetailsJobs({
    interval: "2000-01-01T00:00:00Z/2100-01-01T00:00:00Z",
    conversationFilters: [{ type: "and", predicates: [{ dimension: "conversationEnd", operator: "notExists" }] }],
  });
  while ((await analytics.getAnalyticsConversationsDetailsJob(jobId)).state !== "FULFILLED") {
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  const first = await analytics.getAnalyticsConversationsDetailsJobResults(jobId, { pageSize: 2 });
  const last = await analytics.getAnalyticsConversationsDetailsJobResults(jobId, { pageSize: 2, cursor: first.cursor });
  assert.deepEqual([first.conversations.length, last.conversations.length, last.cursor], [2, 2, undefined]);
});

test("hears a change that it subscribed to", { timeout: 20_000 }, async () => {
  const [notifications, users] = [new sdk.NotificationsApi(), new sdk.UsersApi()];
  const me = await users.getUsersMe();
  const channel = await notifications.postNotificationsChannels();
  const socket = new WebSocket(channel.connectUri);
  await once(socket, "open");
  const topic = `v2.users.${me.id}.presence`;
  await notifications.putNotificationsChannelSubscriptions(channel.id, [{ id: topic }]);
  const heard = once(socket, "message");
  await new sdk.PresenceApi().patchUserPresencesPurecloud(me.id, { message: "At lunch" });
  const event = JSON.parse((await heard)[0]);
  assert.deepEqual([event.topicName, event.eventBody.message], [topic, "At lunch"]);

  const second = new WebSocket(channel.connectUri);
  await Promise.all([once(socket, "close"), once(second, "open")]);
  second.close();
});

test("a dropped connection reaches the client as a network error", async () => {
  const lossy = await start("sandbox", "--drop-rate", "1");
  await assert.rejects(fetch(`${lossy}/api/v2/users`, { headers: { authorization: "Bearer sandbox" } }), {
    message: "fetch failed",
  });
});

test("every operation's reply validates against its published output schema", async () => {
  const explorer = new URL(await start("explore", "--sandbox", "--no-open"));
  const ask = async (path) => {
    const headers = { authorization: `Bearer ${explorer.searchParams.get("token")}` };
    return (await fetch(`${explorer.origin}/api/operations${path}`, { headers })).json();
  };
  const sandbox = await start("sandbox");
  const headers = { authorization: "Bearer sandbox", "content-type": "application/json" };
  // Sharing the models between operations compiles each of them once.
  const ajv = new Ajv({ strict: false, validateFormats: false, inlineRefs: false, validateSchema: false, meta: false });
  const shared = (schema) => JSON.parse(JSON.stringify(schema).replaceAll("#/definitions/", "model:"));
  const [models, failures] = [new Set(), []];
  let [validated, refused] = [0, 0];
  for (const { name, method } of await ask("")) {
    const { definitions = {}, ...root } = (method && (await ask(`/${name}`)).output) ?? {};
    if (Object.keys(root).length === 0) continue;
    for (const model of Object.keys(definitions).filter((model) => !models.has(model))) {
      models.add(model);
      ajv.addSchema(shared(definitions[model]), `model:${model}`);
    }
    const sample = await (await fetch(`${sandbox}/sandbox/samples/${name}`, { method: "POST", headers })).json();
    const body = JSON.stringify(sample.params.body);
    const reply = await fetch(sandbox + sample.uri, { method, headers, body, redirect: "manual" });
    const text = await reply.text();
    // A sample knows shapes, not rules: a stateful write may refuse its made-up ids. The Rust suite covers those.
    if (reply.status >= 400 && reply.status < 500 && method !== "GET") refused += 1;
    else if (reply.status >= 400) failures.push(`${name}: ${text}`);
    else if (text !== "") {
      const value = reply.headers.get("content-type").includes("json") ? JSON.parse(text) : text;
      if (!ajv.validate(shared(root), value)) failures.push(`${name}: ${ajv.errorsText()}`);
      validated += 1;
    }
  }
  assert.deepEqual(failures, []);
  assert.ok(refused < validated / 50, `${refused} samples were refused`);
  console.log(`${validated} replies validated; ${refused} samples refused`);
});
