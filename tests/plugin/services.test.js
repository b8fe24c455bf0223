// The example's task against two servers, each of which fails the test if it sees the other's token.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { after, before, test } from "node:test";

import { cleanUp, run, scratch, serve, workspace } from "./rig.js";

const ANA = "ana.ribeiro@example.com";
const [PLATFORM_TOKEN, HELPDESK_TOKEN] = ["token-of-the-platform", "token-of-the-helpdesk"];
let binary = process.env.PLUGIN_BIN;

before(async () => {
  if (binary) return;
  const copy = await workspace();
  await copy.cargo(["build", "-p", "kiosks"]);
  binary = copy.binary("kiosks");
});
after(cleanUp);

/** `answer` gives `[status, text]`. */
async function listen(context, token, theirs, answer) {
  const [writes, wrong] = [[], []];
  const server = createServer(async (request, reply) => {
    const { method, url, headers } = request;
    const body = await text(request);
    const hasTheirs = JSON.stringify([url, headers, body]).includes(theirs);
    if (hasTheirs || headers.authorization !== `Bearer ${token}`) wrong.push(`${method} ${url}`);
    if (method !== "GET" && !url.endsWith("/search")) writes.push(`${method} ${url}`);
    const [status, content] = await answer(method, url, body);
    reply.writeHead(status, { "content-type": "application/json" }).end(content);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => {
    server.close();
    assert.deepEqual(wrong, []);
  });
  return { url: `http://127.0.0.1:${server.address().port}`, writes };
}

/** The sandbox, behind a server that takes our token. */
async function platform(context) {
  const sandbox = await serve(binary, ["sandbox"]);
  const login = await fetch(`${sandbox}/oauth/token`, {
    method: "POST",
    headers: { authorization: `Basic ${btoa("sandbox:sandbox")}` },
    body: new URLSearchParams({ grant_type: "client_credentials" }),
  });
  const headers = { authorization: `Bearer ${(await login.json()).access_token}`, "content-type": "application/json" };
  return listen(context, PLATFORM_TOKEN, HELPDESK_TOKEN, async (method, url, body) => {
    const reply = await fetch(sandbox + url, { method, headers, body: body || undefined });
    return [reply.status, await reply.text()];
  });
}

async function helpdesk(context) {
  const tickets = new Map();
  const server = await listen(context, HELPDESK_TOKEN, PLATFORM_TOKEN, (method, url, body) => {
    const id = url.split("/")[3];
    if (method === "POST") {
      const ticket = { ...JSON.parse(body), id: `T-${tickets.size + 1}` };
      tickets.set(ticket.id, ticket);
      return [201, JSON.stringify(ticket)];
    }
    if (!id) return [200, JSON.stringify([...tickets.values()])];
    if (!tickets.has(id)) return [404, "{}"];
    return method === "DELETE" && tickets.delete(id) ? [204] : [200, JSON.stringify(tickets.get(id))];
  });
  return { ...server, tickets };
}

test("a leaver and their ticket are previewed, applied and undone as one run", async (context) => {
  const [org, desk, home] = [await platform(context), await helpdesk(context), scratch()];
  const env = {
    HOME: home,
    CORDBOARD_HOME: home,
    CORDBOARD_API_URL: org.url,
    GENESYSCLOUD_ACCESS_TOKEN: PLATFORM_TOKEN,
    CORDBOARD_SERVICE_HELPDESK_URL: desk.url,
    CORDBOARD_SERVICE_HELPDESK_TOKEN: HELPDESK_TOKEN,
  };
  let said = "";
  const kiosks = async (args, code) => {
    const { stdout, stderr } = await run(binary, [...args, "-vvv"], { env, code });
    said += stdout + stderr;
    return stdout;
  };
  const state = async () => JSON.parse(await kiosks(["get", "user", ANA])).state;
  const offboard = ["call", "offboardLeaver", `userId=email:${ANA}`];

  const plan = await kiosks([...offboard, "--plan"]);
  assert.match(plan, /state: active → inactive[^]*helpdesk: Open a helpdesk ticket/);
  await run(binary, offboard, { env: { ...env, CORDBOARD_SERVICE_HELPDESK_TOKEN: "" }, code: 3 });
  assert.deepEqual([org.writes, desk.writes], [[], []]);

  const { ticket, outcome } = JSON.parse(await kiosks(offboard));
  assert.deepEqual([ticket, outcome, await state()], ["T-1", "done", "inactive"]);
  assert.equal(desk.tickets.get("T-1").subject, "Collect the keys of Ana Ribeiro");
  const [only, ...others] = JSON.parse(await kiosks(["history", "--json"]));
  assert.deepEqual([only.services, others], [{ helpdesk: desk.url }, []]);

  // Exit 4, since revoked tokens cannot be given back.
  await kiosks(["undo", "--apply"], 4);
  assert.equal(await state(), "active");
  assert.deepEqual(desk.writes, ["POST /v1/tickets", "DELETE /v1/tickets/T-1"]);

  const journals = readdirSync(join(home, "journals")).map((name) =>
    readFileSync(join(home, "journals", name), "utf8"),
  );
  assert.doesNotMatch(said + journals.join(), /token-of-the/);
});

test("the example's own test passes", { skip: process.env.PLUGIN_BIN !== undefined }, async () => {
  await (await workspace()).cargo(["test", "-p", "kiosks"]);
});
