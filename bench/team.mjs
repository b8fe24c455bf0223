// Measures `cordboard serve` with 200 people signed in at once, with sessions in memory and in Redis. It reads memory
// from /proc, so it needs Linux, and it needs redis-server.
//
//   CORDBOARD_BIN=target/release/cordboard node bench/team.mjs [--smoke]
//
// Each load is sent to the sandbox directly and then through the server. "Added" is the difference between their
// 99th percentiles. With --smoke it is small and short, and only errors fail it.

import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

const BINARY = resolve(process.env.CORDBOARD_BIN ?? "target/release/cordboard");
const IS_SMOKE = process.argv.includes("--smoke");
const PEOPLE = IS_SMOKE ? 20 : 200;
const SECONDS = IS_SMOKE ? 1 : 15;
const TARGETS = { addedMs: 10, peakMB: 200 };
const POLICY = `[[allow]]\nroles = ["Employee"]\nareas = ["users"]\neffects = ["read", "write"]\n`;

const read = ({ id }) => ({ operation: "getUser", method: "GET", path: `/api/v2/users/${id}`, userId: id });
const write = (person) => ({
  ...read(person),
  operation: "patchUser",
  method: "PATCH",
  body: { version: person.version++, title: `Title ${person.version}` },
});
const LOADS = [
  // The platform allows a token 300 requests a minute, so nobody can keep up more than this.
  { name: "reads, 5 a second each", call: read, everyMs: 200, hasTarget: true },
  // The server also reads the object first, journals the write, and waits for the disk.
  { name: "writes, 1 in 2 s each", call: write, everyMs: 2_000 },
  // This one shows throughput: its times are those of a full queue.
  { name: "reads, without pause", call: read, everyMs: 0 },
];

const children = [];
const home = mkdtempSync(join(tmpdir(), "cordboard-bench-"));

async function start(program, args, env, isReady = () => true) {
  const child = spawn(program, args, { cwd: home, env: { HOME: home, PATH: process.env.PATH, ...env } });
  children.push(child);
  const log = text(child.stderr);
  await once(child, "spawn");
  for await (const line of createInterface({ input: child.stdout })) if (isReady(line)) return { child, line };
  throw new Error(`${program} stopped before it was ready: ${await log}`);
}

async function stopAll() {
  await Promise.all(children.splice(0).map((child) => child.kill() && once(child, "exit")));
}

async function startRedis() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const args = ["--bind", "127.0.0.1", "--port", port, "--save", ""];
  await start("redis-server", args, {}, (line) => line.includes("Ready to accept connections"));
  return { CORDBOARD_REDIS_URL: `redis://127.0.0.1:${port}`, CORDBOARD_SESSION_KEY: randomBytes(32).toString("hex") };
}

async function send(url, { body, expected = 200, ...options } = {}) {
  const [reply] = await once(request(url, options).end(body), "response");
  const content = await text(reply);
  if (reply.statusCode !== expected) throw new Error(`${url} answered ${reply.statusCode}: ${content}`);
  return { headers: reply.headers, content };
}

const CLIENT = { authorization: "Bearer sandbox", "content-type": "application/json" };

async function admin(url, method, body) {
  const { content } = await send(url, { method, headers: CLIENT, body: JSON.stringify(body) });
  return JSON.parse(content);
}

/** Active users, who may each edit a user. */
async function findPeople(sandbox) {
  const users = [];
  for (let page = 1; users.length < PEOPLE; page++) {
    users.push(...(await admin(`${sandbox}/api/v2/users?pageSize=100&pageNumber=${page}`)).entities);
  }
  const [role] = (await admin(`${sandbox}/api/v2/authorization/roles?name=Employee`)).entities;
  const permissionPolicies = [{ domain: "directory", entityName: "user", actionSet: ["view", "edit"] }];
  await admin(`${sandbox}/api/v2/authorization/roles/${role.id}`, "PUT", { ...role, permissionPolicies });
  return users.slice(0, PEOPLE).map(({ id, email, version }) => ({ id, email, version }));
}

/** Each person has connections of their own, as a browser does. */
async function signIn(team, person) {
  const agent = new Agent({ keepAlive: true });
  const cookieOf = ({ headers }) => headers["set-cookie"][0].split(";")[0];
  const begun = await send(`${team}/auth/sign-in`, { agent, expected: 303 });
  const body = new URLSearchParams({ decision: "allow", email: person.email }).toString();
  const decided = await send(begun.headers.location, { agent, method: "POST", body, expected: 302 });
  const back = await send(decided.headers.location, { agent, headers: { cookie: cookieOf(begun) }, expected: 303 });
  const headers = { cookie: cookieOf(back), "accept-encoding": "gzip" };
  for (const route of ["session", "areas", "operations/patchUser"])
    await send(`${team}/api/${route}`, { agent, headers });
  return Object.assign(person, { agent, headers });
}

/** A paced call that starts late, behind a slow one, is timed from when it was due. */
async function apply(people, { call, everyMs }, perform, seconds) {
  const [times, errors, began] = [[], [], performance.now()];
  const work = async (person, index) => {
    for (let due = began + (everyMs * index) / people.length; due < began + seconds * 1000;) {
      const wait = due - performance.now();
      if (wait > 0) await sleep(wait);
      const from = wait > 0 ? performance.now() : due;
      await perform(person, call(person)).catch((error) => errors.push(error.message));
      times.push(performance.now() - from);
      due = everyMs ? due + everyMs : performance.now();
    }
  };
  await Promise.all(people.map(work));
  times.sort((a, b) => a - b);
  const at = (share) => times[Math.ceil(times.length * share) - 1];
  return { calls: times.length, errors, median: at(0.5), p99: at(0.99) };
}

async function measure(sessions) {
  const { line: sandbox } = await start(BINARY, ["sandbox", "--port", "0", "--users", PEOPLE * 2]);
  const org = (await admin(`${sandbox}/api/v2/tokens/me`)).organization.id;
  writeFileSync(join(home, "policy.toml"), POLICY);
  writeFileSync(
    join(home, "team.toml"),
    `policy = "policy.toml"\ndata = "${sessions}"\nlimits.requests_a_minute = 1_000_000\n` +
      `[[orgs]]\nid = "${org}"\nclient_id = "sandbox"\napi_url = "${sandbox}"\nlogin_url = "${sandbox}"\n`,
  );
  const env = sessions === "redis" ? await startRedis() : {};
  const { child, line: team } = await start(BINARY, ["serve", "--config", "team.toml", "--port", "0"], env);
  const people = await Promise.all((await findPeople(sandbox)).map((person) => signIn(team, person)));

  const directly = ({ agent }, { method, path, body }) =>
    send(sandbox + path, { agent, method, headers: CLIENT, body: JSON.stringify(body) });
  const served = ({ agent, headers }, { operation, userId, body }) =>
    send(`${team}/api/operations/${operation}`, {
      agent,
      method: "POST",
      headers,
      body: JSON.stringify({ userId, body }),
    });
  const round = (number) => Number(number.toFixed(1));
  const rows = [];
  for (const load of LOADS) {
    const runs = [];
    for (const perform of [directly, served]) {
      const warmUp = await apply(people, load, perform, SECONDS / 10);
      const run = await apply(people, load, perform, SECONDS);
      runs.push({ ...run, errors: [...warmUp.errors, ...run.errors] });
    }
    const [direct, through] = runs;
    const errors = [...direct.errors, ...through.errors];
    errors.slice(0, 3).forEach((error) => console.error(error));
    rows.push({
      sessions,
      load: load.name,
      calls: through.calls,
      errors: errors.length,
      medianMs: round(through.median),
      directP99Ms: round(direct.p99),
      p99Ms: round(through.p99),
      addedMs: round(through.p99 - direct.p99),
      peakMB: Math.round((/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))[1] * 1024) / 1e6),
    });
  }
  people.forEach(({ agent }) => agent.destroy());
  await stopAll();
  return rows;
}

try {
  const rows = [...(await measure("memory")), ...(await measure("redis"))];
  console.log(`${PEOPLE} people, ${SECONDS} s a load`);
  console.table(rows);
  const worst = (key, among = rows) => Math.max(...among.map((row) => row[key]));
  const targeted = rows.filter((row) => LOADS.find(({ name }) => name === row.load).hasTarget);
  if (worst("errors") > 0) process.exitCode = 1;
  for (const [name, value] of IS_SMOKE
    ? []
    : [
        ["addedMs", worst("addedMs", targeted)],
        ["peakMB", worst("peakMB")],
      ]) {
    console.log(`${name}: ${value}, against a target of under ${TARGETS[name]}`);
    if (value >= TARGETS[name]) process.exitCode = 1;
  }
} finally {
  await stopAll();
  rmSync(home, { recursive: true });
}
